`default_nettype none

// The Bluetooth snake, on any board: keys, switches and a serial line in, a picture and 16 LEDs out.
module snake_bluetooth_game
  import vga_pkg::*;
  import snake_pkg::*;
  import snake_bluetooth_pkg::*;
#(
    parameter int GameHz = 100_000,
    parameter int StepMs = 800       // at level EASY
) (
    input  wire logic           clk_i,       // pixel clock
    input  wire logic           game_clk_i,  // runs at GameHz
    input  wire logic           rst_i,       // on the game clock, as are the controls and the LEDs
    input  wire arrows_t        arrows_i,    // the board's keys, debounced; 1 is held
    input  wire logic           ready_i,     // the switch that leaves IDLE
    input  wire logic           again_i,     // the switch that leaves PLAY
    input  wire faults_t        faults_i,    // deliberate bugs
    input  wire logic           rx_i,        // from the Bluetooth module
    output      logic    [15:0] leds_o,      // menu, ready, play, dead; up, down, left, right; the last byte
    output      colour_e        colour_o,    // to the monitor
    output      logic           hsync_no,    // to the monitor
    output      logic           vsync_no     // to the monitor
);

  localparam int MaxLength = 20;

  direction_e key_press, pad_press, direction;
  logic [7:0] last_byte;
  state_e state;
  level_e level;
  logic dead, unused_eaten;
  cube_t [MaxLength-1:0] cubes;
  length_t length;
  place_t food;

  snake_presses presses (.clk_i(game_clk_i), .arrows_i, .press_o(key_press));

  snake_bluetooth_phone #(.ClockHz(GameHz)) phone (
      .clk_i  (game_clk_i),
      .rst_i,
      .rx_i,
      .byte_o (last_byte),
      .press_o(pad_press)
  );

  snake_bluetooth_control control (
      .clk_i  (game_clk_i),
      .rst_i,
      .press_i(key_press),
      .ready_i,
      .again_i,
      .state_o(state),
      .level_o(level)
  );

  snake_field #(
      .ClockHz       (GameHz),
      .StepMs        (StepMs),
      .MaxLength     (MaxLength),
      .TopLeft       ({6'd0, 6'd0}),
      .BottomRight   ({6'd31, 6'd19}),
      .Start         ({6'd17, 6'd10}),
      .StartDirection(STOP),
      .DrawFirstFood (1'b1)
  ) field (
      .clk_i          (game_clk_i),
      .restart_i      (state != PLAY),
      .play_i         (state == PLAY),
      .level_i        (level),
      .press_i        (pad_press),
      .fault_eaten_i  (faults_i.eaten),
      .fault_counter_i(faults_i.counter),
      .cubes_o        (cubes),
      .length_o       (length),
      .direction_o    (direction),
      .food_o         (food),
      .eaten_o        (unused_eaten),
      .dead_o         (dead)
  );

  assign leds_o[15:12] = {state == MENU, state == READY, state == PLAY, dead};
  assign leds_o[11:8]  = {direction == UP, direction == DOWN, direction == LEFT, direction == RIGHT};
  assign leds_o[7:0]   = last_byte;

  coord_t x, y;
  logic visible;
  colour_e tile_colour, screen_colour;

  snake_tiles #(.MaxLength(MaxLength), .CellWidth(20), .CellHeight(24), .Walled(1'b0)) tiles (
      .clk_i,
      .game_clk_i,
      .x_i          (x),
      .y_i          (y),
      .visible_i    (visible),
      .cubes_i      (cubes),
      .length_i     (length),
      .dead_i       (dead),
      .striped_i    (state == PLAY),
      .food_i       (food),
      .show_food_i  (state == PLAY),
      .fault_ghost_i(faults_i.ghost),
      .colour_o     (tile_colour)
  );

  snake_bluetooth_screens screens (
      .clk_i,
      .state_i  (state),
      .level_i  (level),
      .stopped_i(direction == STOP),
      .dead_i   (dead),
      .x_i      (x),
      .y_i      (y),
      .field_i  (tile_colour),
      .colour_o (screen_colour)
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
