`default_nettype none

// The Bluetooth snake on the SWORD board.
module snake_bluetooth
  import snake_pkg::*;
#(
    parameter int ClockHz = 25_000_000,
    parameter int StepMs  = 800          // at level EASY
) (
    input  wire logic       clk_i,           // pixel clock
    input  wire logic       rst_ni,          // RSTN
    input  wire logic       ready_i,         // SW0
    input  wire logic       again_i,         // SW2
    input  wire logic [2:0] faults_i,        // SW15 to SW13
    input  wire logic       uart_rx_i,       // from the Bluetooth module
    output      logic [4:0] key_rows_no,     // BTN_X
    input  wire logic [3:0] key_columns_ni,  // BTN_Y
    output      logic       led_clk_o,       // serial LEDs
    output      logic       led_data_no,     // serial LEDs
    output      logic       led_clear_no,    // serial LEDs
    output      logic       led_power_o,     // serial LEDs
    output      logic [3:0] anodes_no,       // sub-board digits, kept dark
    output      logic [3:0] vga_red_o,       // to the monitor
    output      logic [3:0] vga_green_o,     // to the monitor
    output      logic [3:0] vga_blue_o,      // to the monitor
    output      logic       vga_hsync_no,    // to the monitor
    output      logic       vga_vsync_no     // to the monitor
);

  localparam int GameHz = 90_909;  // not round, on purpose: see snake_food

  logic game_clk, rst, ready, again, unused_any_press;
  snake_bluetooth_pkg::faults_t faults;
  arrows_t arrows;
  logic [15:0] leds;
  colour_e colour;

  snake_game_clock #(.ClockHz(ClockHz), .GameHz(GameHz)) clock (.clk_i, .rst_ni, .game_clk_o(game_clk), .rst_o(rst));

  synchronizer #(.Width(5)) switch_sync (
      .clk_i  (game_clk),
      .async_i({faults_i, again_i, ready_i}),
      .sync_o ({faults, again, ready})
  );

  snake_keypad #(.ClockHz(GameHz)) keypad (
      .clk_i      (game_clk),
      .rows_no    (key_rows_no),
      .columns_ni (key_columns_ni),
      .arrows_o   (arrows),
      .any_press_o(unused_any_press)
  );

  snake_bluetooth_game #(.GameHz(GameHz), .StepMs(StepMs)) game (
      .clk_i,
      .game_clk_i(game_clk),
      .rst_i     (rst),
      .arrows_i  (arrows),
      .ready_i   (ready),
      .again_i   (again),
      .faults_i  (faults),
      .rx_i      (uart_rx_i),
      .leds_o    (leds),
      .colour_o  (colour),
      .hsync_no  (vga_hsync_no),
      .vsync_no  (vga_vsync_no)
  );

  serial_display #(.ClockHz(GameHz)) status (
      .clk_i   (game_clk),
      .lamps_i (leds),
      .shift_o (led_clk_o),
      .data_no (led_data_no),
      .clear_no(led_clear_no),
      .power_o (led_power_o)
  );

  assign anodes_no = '1;

  assign vga_red_o   = {4{colour[2]}};
  assign vga_green_o = {4{colour[1]}};
  assign vga_blue_o  = {4{colour[0]}};

endmodule

`default_nettype wire
