// The measures of the game, in pixels, and the state that the picture is drawn from.
package gravity_pkg;

  localparam int Ceiling = 20;
  localparam int Floor = 460;
  localparam int ScrollSpeed = 4;  // pixels a tick

  localparam int PlayerX = 160;
  localparam int PlayerSize = 40;
  localparam int PlayerStartY = 220;

  localparam int Obstacles = 10;
  localparam int Particles = 41;
  localparam int TrailX = 152;  // where a particle appears

  // Numbered as SW2 and SW1 choose them.
  typedef enum logic [1:0] {
    TITLE = 2'b00,
    PLAY  = 2'b01,
    PAUSE = 2'b10,
    OVER  = 2'b11
  } mode_e;

  typedef logic [8:0] row_t;
  typedef logic signed [4:0] speed_t;  // pixels a tick; positive is down

  typedef struct packed {
    row_t       y;
    logic [6:0] width;
    logic [7:0] height;
  } shape_t;

  typedef struct packed {
    logic               active;
    logic signed [10:0] x;
    row_t               y;
    logic [6:0]         width;
    logic [7:0]         height;
    logic [1:0]         kind;    // its texture
  } obstacle_t;

  // The first column to the right of an obstacle.
  function automatic logic signed [10:0] right_edge(logic signed [10:0] x, logic [6:0] width);
    return x + 11'(width);
  endfunction

  typedef struct packed {
    logic [7:0] x;     // of its centre
    row_t       y;
    logic [3:0] life;  // ticks left; 0 is a free slot
  } particle_t;

  typedef struct packed {
    mode_e                     mode;
    logic [2:0]                hearts;
    logic [3:0][3:0]           score;
    row_t                      player_y;
    logic [2:0]                pose;       // which picture of the player
    logic                      blink;      // the player is hidden
    obstacle_t [Obstacles-1:0] obstacles;
    particle_t [Particles-1:0] trail;
  } scene_t;

  // What one layer of the picture has at one position.
  typedef struct packed {
    logic        opaque;
    logic [11:0] colour;
  } pixel_t;

endpackage
