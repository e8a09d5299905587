`default_nettype none

// The rules of every snake: it steps, turns, eats and grows, until it leaves the field or bites
// itself. The defaults are the walled field of 40x30 cells.
module snake_field
  import snake_pkg::*;
#(
    parameter int         ClockHz        = 10_000,
    parameter int         StepMs         = 500,              // at level EASY
    parameter int         MaxLength      = 16,
    parameter place_t     TopLeft        = '{x: 1, y: 1},    // the cells that the snake may enter
    parameter place_t     BottomRight    = '{x: 38, y: 28},
    parameter place_t     Start          = '{x: 10, y: 5},
    parameter direction_e StartDirection = RIGHT,
    parameter bit         DrawFirstFood  = 1'b0
) (
    input  wire logic                       clk_i,            // runs at ClockHz
    input  wire logic                       restart_i,        // back to the start
    input  wire logic                       play_i,           // move and obey the keys
    input  wire level_e                     level_i,          // how fast
    input  wire direction_e                 press_i,          // a key, for one clock; otherwise STOP
    input  wire logic                       fault_eaten_i,    // see snake_food
    input  wire logic                       fault_counter_i,  // see snake_food
    output      cube_t      [MaxLength-1:0] cubes_o,          // head first
    output      length_t                    length_o,         // how many belong to the snake
    output      direction_e                 direction_o,      // where it is going
    output      place_t                     food_o,           // where the food is
    output      logic                       eaten_o,          // high for one clock with each meal
    output      logic                       dead_o            // it has crashed; until restart_i
);

  logic dead_q = 1'b0;
  logic alive, step, bites, crashes;
  place_t ahead;

  assign alive = play_i && !dead_q;

  snake_pace #(.ClockHz(ClockHz), .StepMs(StepMs)) pace (
      .clk_i,
      .run_i (alive && direction_o != STOP),
      .level_i,
      .step_o(step)
  );

  snake_direction #(.Start(StartDirection)) steering (
      .clk_i,
      .restart_i(restart_i || (dead_q && StartDirection == STOP)),
      .press_i  (alive ? press_i : STOP),
      .step_i   (step),
      .head_i   (cubes_o[0].at),
      .direction_o,
      .ahead_o  (ahead)
  );

  // The tail is left out, because it moves on as the head arrives.
  snake_search #(.MaxLength(MaxLength)) bite (
      .cubes_i(cubes_o),
      .count_i(length_o - 1'b1),
      .place_i(ahead),
      .found_o(bites)
  );

  // A cell before the first wraps round in the subtraction, so one comparison covers both edges.
  assign crashes = bites || ahead.x - TopLeft.x > BottomRight.x - TopLeft.x
                         || ahead.y - TopLeft.y > BottomRight.y - TopLeft.y;

  always_ff @(posedge clk_i) begin
    if (restart_i) dead_q <= 1'b0;
    else if (step && crashes) dead_q <= 1'b1;
  end

  assign dead_o = dead_q;

  snake_body #(.MaxLength(MaxLength), .Start(Start)) body (
      .clk_i,
      .restart_i,
      .shift_i(step && !crashes),
      .head_i ({direction_o, ahead}),
      .grow_i (eaten_o),
      .cubes_o,
      .length_o
  );

  snake_food #(
      .MaxLength  (MaxLength),
      .TopLeft    (TopLeft),
      .BottomRight(BottomRight),
      .DrawFirst  (DrawFirstFood)
  ) food (
      .clk_i,
      .restart_i,
      .cubes_i (cubes_o),
      .length_i(length_o),
      .fault_eaten_i,
      .fault_counter_i,
      .food_o,
      .eaten_o
  );

endmodule

`default_nettype wire
