// Types and sizes that the game and its picture share.
package dino_pkg;

  localparam int GameHz = 1_000_000;  // the game's clock: one edge a microsecond

  // The world shows between these columns, so that the widest obstacle enters unseen.
  localparam int FieldLeft = 20;
  localparam int FieldWidth = 600;

  localparam int RunnerX = 50;
  localparam int RunnerY = 300;  // standing on the ground
  localparam int FeetY = 347;

  localparam int ObstacleSlots = 3;
  localparam int CloudSlots = 4;
  localparam int CloudWidth = 92;

  typedef enum logic [1:0] {FROZEN, RUN, OVER, RESTART} state_e;
  typedef enum logic [1:0] {NONE, UP, DOWN, OTHER} key_e;

  // In the order of art/runner.png.
  typedef enum logic [2:0] {LEAP, STRIDE_A, STRIDE_B, DUCK_A, DUCK_B, DEAD} pose_e;

  // The top two bits give the family, and the low two count 1 to 3 within it.
  localparam logic [1:0] SmallCacti = 2'd0, LargeCacti = 2'd1, Flyers = 2'd2;

  typedef logic [3:0][3:0] score_t;  // BCD
  typedef logic signed [10:0] left_t;  // a column, which may be off the screen

  typedef struct packed {
    logic       active;
    logic [3:0] kind;
    logic [9:0] x;       // the right edge
  } obstacle_t;

  typedef struct packed {
    logic       active;
    left_t      x;
    logic [7:0] y;
  } cloud_t;

  typedef struct packed {
    logic [9:0] scroll;  // how much of the left strip has gone by
    logic [1:0] bumpy;   // bit 0 is the left strip
  } ground_t;

  // Everything that moves.
  typedef struct packed {
    pose_e                         pose;
    logic [8:0]                    runner_y;
    logic                          wings_up;
    obstacle_t [ObstacleSlots-1:0] obstacles;
    cloud_t [CloudSlots-1:0]       clouds;
    ground_t                       ground;
  } world_t;

  typedef struct packed {
    logic       active;
    logic [2:0] picture;  // which cell of its sheet
    left_t      left;
    logic [9:0] top;
    logic [9:0] width;
    logic [5:0] height;
  } sprite_t;

endpackage
