`default_nettype none

// The classic snake, on any board: four keys in, a picture and a score out.
module snake_classic_game
  import vga_pkg::*;
  import snake_pkg::*;
#(
    parameter int GameHz = 10_000
) (
    input  wire logic               clk_i,       // pixel clock
    input  wire logic               game_clk_i,  // runs at GameHz
    input  wire logic               rst_i,       // on the game clock, as are the keys and the score
    input  wire arrows_t            arrows_i,    // debounced; 1 is held
    output      logic    [3:0][3:0] score_o,     // decimal digits
    output      colour_e            colour_o,    // to the monitor
    output      logic               hsync_no,    // to the monitor
    output      logic               vsync_no     // to the monitor
);

  direction_e press, unused_direction;
  logic restart, play, hide, eaten, dead;
  cube_t [15:0] cubes;
  length_t length;
  place_t food;

  snake_presses presses (.clk_i(game_clk_i), .arrows_i, .press_o(press));

  snake_classic_control #(.ClockHz(GameHz)) control (
      .clk_i    (game_clk_i),
      .rst_i,
      .press_i  (press != STOP),
      .dead_i   (dead),
      .restart_o(restart),
      .play_o   (play),
      .hide_o   (hide)
  );

  snake_field #(.ClockHz(GameHz), .StepMs(250)) field (
      .clk_i          (game_clk_i),
      .restart_i      (restart),
      .play_i         (play),
      .level_i        (EASY),
      .press_i        (press),
      .fault_eaten_i  (1'b0),
      .fault_counter_i(1'b0),
      .cubes_o        (cubes),
      .length_o       (length),
      .direction_o    (unused_direction),
      .food_o         (food),
      .eaten_o        (eaten),
      .dead_o         (dead)
  );

  bcd_counter score (.clk_i(game_clk_i), .clear_i(restart), .add_i(eaten), .amount_i(4'd1), .digits_o(score_o));

  coord_t x, y;
  logic visible;
  colour_e tile_colour, screen_colour;

  snake_tiles tiles (
      .clk_i,
      .game_clk_i,
      .x_i          (x),
      .y_i          (y),
      .visible_i    (visible),
      .cubes_i      (cubes),
      .length_i     (hide ? '0 : length),
      .dead_i       (dead),
      .striped_i    (1'b0),
      .food_i       (food),
      .show_food_i  (1'b1),
      .fault_ghost_i(1'b0),
      .colour_o     (tile_colour)
  );

  snake_classic_screens screens (
      .clk_i,
      .play_i  (play),
      .dead_i  (dead),
      .score_i (score_o),
      .x_i     (x),
      .y_i     (y),
      .field_i (tile_colour),
      .colour_o(screen_colour)
  );

  snake_vga vga (
      .clk_i,
      .x_o      (x),
      .y_o      (y),
      .visible_o(visible),
      .colour_i (screen_colour),
      .colour_o,
      .hsync_no,
      .vsync_no
  );

endmodule

`default_nettype wire
