`default_nettype none

// The design on the real board, whose clock runs at 100 MHz.
module board_test_fpga (
    input  wire logic        clk_i,           // 100 MHz
    input  wire logic        rst_ni,          // RSTN: lights every lamp and clears the counts
    input  wire logic [15:0] switches_i,      // SW15 to SW0
    output      logic [ 4:0] key_rows_no,     // key matrix: 0 selects a row
    input  wire logic [ 3:0] key_columns_ni,  // key matrix: 0 is pressed
    input  wire logic        ps2_clk_i,       // keyboard clock
    input  wire logic        ps2_data_i,      // keyboard data
    input  wire logic        uart_rx_i,       // serial bytes in
    output      logic        uart_tx_o,       // the same bytes, back out
    output      logic        led_shift_o,     // 16 LEDs: clock
    output      logic        led_data_no,     // 16 LEDs: data
    output      logic        led_clear_no,    // 16 LEDs: clear
    output      logic        led_power_o,     // 16 LEDs: supply
    output      logic        digit_shift_o,   // 8 digits: clock
    output      logic        digit_data_no,   // 8 digits: data
    output      logic        digit_clear_no,  // 8 digits: clear
    output      logic        digit_power_o,   // 8 digits: supply
    output      logic [ 3:0] anodes_no,       // sub-board: 0 selects a digit
    output      logic [ 7:0] segments_no,     // sub-board: a to g, then the point
    output      logic [ 7:0] leds_o,          // sub-board: bit 7 is D1, the leftmost
    output      logic        buzzer_o,        // sub-board: a pitch for each key
    output      logic [ 3:0] red_o,           // VGA red
    output      logic [ 3:0] green_o,         // VGA green
    output      logic [ 3:0] blue_o,          // VGA blue
    output      logic        hsync_no,        // VGA line sync
    output      logic        vsync_no         // VGA frame sync
);

  logic pixel_clk;

  pixel_clock divider (.clk_i, .clk_o(pixel_clk));
  board_test core (
      .clk_i(pixel_clk),
      .rst_ni,
      .switches_i,
      .key_rows_no,
      .key_columns_ni,
      .ps2_clk_i,
      .ps2_data_i,
      .uart_rx_i,
      .uart_tx_o,
      .led_shift_o,
      .led_data_no,
      .led_clear_no,
      .led_power_o,
      .digit_shift_o,
      .digit_data_no,
      .digit_clear_no,
      .digit_power_o,
      .anodes_no,
      .segments_no,
      .leds_o,
      .buzzer_o,
      .red_o,
      .green_o,
      .blue_o,
      .hsync_no,
      .vsync_no
  );

endmodule

`default_nettype wire
