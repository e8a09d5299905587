`default_nettype none

// The snake with levels, on any board: keys and three switches in, a picture and a score out.
module snake_levels_game
  import vga_pkg::*;
  import snake_pkg::*;
  import snake_levels_pkg::*;
#(
    parameter int GameHz = 10_000
) (
    input  wire logic               clk_i,        // pixel clock
    input  wire logic               game_clk_i,   // runs at GameHz
    input  wire logic               rst_i,        // on the game clock, as are the controls and the score
    input  wire logic    [2:0]      switches_i,   // hard, medium, easy
    input  wire arrows_t            arrows_i,     // debounced; 1 is held
    input  wire logic               any_press_i,  // high for one clock as any key goes down
    output      logic    [3:0][3:0] score_o,      // decimal digits
    output      colour_e            colour_o,     // to the monitor
    output      logic               hsync_no,     // to the monitor
    output      logic               vsync_no      // to the monitor
);

  direction_e press, unused_direction;
  state_e state;
  level_e level;
  logic waited, hide, eaten, dead;
  cube_t [15:0] cubes;
  length_t length;
  place_t food;

  snake_presses presses (.clk_i(game_clk_i), .arrows_i, .press_o(press));

  snake_levels_control #(.ClockHz(GameHz)) control (
      .clk_i   (game_clk_i),
      .rst_i,
      .switches_i,
      .arrow_i (press != STOP),
      .any_press_i,
      .over_i  (dead || score_o[2] != 0),
      .state_o (state),
      .level_o (level),
      .waited_o(waited),
      .hide_o  (hide)
  );

  snake_field #(.ClockHz(GameHz), .StepMs(500)) field (
      .clk_i          (game_clk_i),
      .restart_i      (state == RESTART),
      .play_i         (state == PLAY),
      .level_i        (level),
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

  bcd_counter score (
      .clk_i   (game_clk_i),
      .clear_i (state == RESTART),
      .add_i   (eaten),
      .amount_i(4'd1 << level),
      .digits_o(score_o)
  );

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

  snake_levels_screens screens (
      .clk_i,
      .state_i (state),
      .waited_i(waited),
      .level_i (level),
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
