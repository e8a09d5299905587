`default_nettype none

// Exercises every part of the SWORD board and shows a test picture.
module board_test #(
    parameter int ClockHz = 25_000_000,  // a whole number of megahertz
    parameter int Baud    = 9600
) (
    input  wire logic        clk_i,           // pixel clock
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

  localparam int SlowHz = 1_000_000;

  // Everything but the picture runs on a slow clock.
  logic slow_tick, slow_clk;

  ticker #(.ClockHz(ClockHz), .RateHz(SlowHz)) pace (.clk_i, .restart_i(1'b0), .tick_o(slow_tick));
  slow_clock gate (.clk_i, .enable_i(slow_tick), .clk_o(slow_clk));

  logic rst_n;
  logic [15:0] switches;
  logic [19:0] keys;
  logic [15:0] key_digits;
  logic [7:0] ps2_byte, uart_byte;
  logic uart_valid;

  synchronizer #(.Width(17), .Initial(17'h1_0000)) input_sync (
      .clk_i  (slow_clk),
      .async_i({rst_ni, switches_i}),
      .sync_o ({rst_n, switches})
  );

  board_test_keys #(.ClockHz(SlowHz)) keypad (
      .clk_i     (slow_clk),
      .rst_i     (!rst_n),
      .rows_no   (key_rows_no),
      .columns_ni(key_columns_ni),
      .keys_o    (keys),
      .digits_o  (key_digits),
      .buzzer_o
  );

  // verilator lint_off PINCONNECTEMPTY
  ps2_receiver #(.ClockHz(SlowHz)) keyboard (
      .clk_i  (slow_clk),
      .rst_i  (!rst_n),
      .ps2_clk_i,
      .ps2_data_i,
      .data_o (ps2_byte),
      .valid_o()
  );
  // verilator lint_on PINCONNECTEMPTY

  uart_receiver #(.ClockHz(SlowHz), .Baud(Baud)) receiver (
      .clk_i  (slow_clk),
      .rst_i  (!rst_n),
      .rx_i   (uart_rx_i),
      .data_o (uart_byte),
      .valid_o(uart_valid)
  );

  board_test_echo #(.ClockHz(SlowHz), .Baud(Baud)) echo (
      .clk_i (slow_clk),
      .send_i(uart_valid),
      .data_i(uart_byte),
      .tx_o  (uart_tx_o)
  );

  board_test_lamps #(.ClockHz(SlowHz)) lamps (
      .clk_i        (slow_clk),
      .all_on_i     (!rst_n),
      .leds_i       (switches),
      .main_digits_i({switches, ps2_byte, uart_byte}),
      .sub_digits_i (key_digits),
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
      .leds_o
  );

  board_test_picture picture (
      .clk_i,
      .switches_i (switches),
      .keys_i     (keys),
      .ps2_byte_i (ps2_byte),
      .uart_byte_i(uart_byte),
      .rgb_o      ({red_o, green_o, blue_o}),
      .hsync_no,
      .vsync_no
  );

endmodule

`default_nettype wire
