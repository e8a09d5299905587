`default_nettype none

// The design on the real board, whose clock runs at 100 MHz.
module logic_lab_fpga (
    input  wire logic        clk_i,           // 100 MHz
    input  wire logic        rst_ni,          // RSTN: clears the flip-flop and the counters
    input  wire logic [15:0] switches_i,      // SW15 to SW0
    output      logic        key_row_no,      // key matrix: 0 selects row 0
    input  wire logic        button_ni,       // key X0Y0: 0 is pressed
    output      logic [ 7:0] leds_o,          // sub-board: bit 7 is D1, the leftmost
    output      logic [ 3:0] anodes_no,       // sub-board: 0 selects a digit
    output      logic [ 7:0] segments_no,     // sub-board: a to g, then the point; 0 is lit
    output      logic        digit_shift_o,   // 8 digits: clock
    output      logic        digit_data_no,   // 8 digits: data
    output      logic        digit_clear_no,  // 8 digits: clear
    output      logic        digit_power_o,   // 8 digits: supply
    output      logic [ 3:0] red_o,           // VGA red
    output      logic [ 3:0] green_o,         // VGA green
    output      logic [ 3:0] blue_o,          // VGA blue
    output      logic        hsync_no,        // VGA line sync
    output      logic        vsync_no         // VGA frame sync
);

  logic pixel_clk;

  pixel_clock divider (.clk_i, .clk_o(pixel_clk));
  logic_lab core (
      .clk_i(pixel_clk),
      .rst_ni,
      .switches_i,
      .key_row_no,
      .button_ni,
      .leds_o,
      .anodes_no,
      .segments_no,
      .digit_shift_o,
      .digit_data_no,
      .digit_clear_no,
      .digit_power_o,
      .red_o,
      .green_o,
      .blue_o,
      .hsync_no,
      .vsync_no
  );

endmodule

`default_nettype wire
