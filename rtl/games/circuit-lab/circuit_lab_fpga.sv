`default_nettype none

// The design on the real board, whose clock runs at 100 MHz.
module circuit_lab_fpga (
    input  wire logic        clk_i,        // 100 MHz
    input  wire logic [15:0] switches_i,   // SW15 to SW0
    output      logic        key_row_no,   // key matrix: 0 selects row 0
    input  wire logic [ 1:0] keys_ni,      // X0Y1 and X0Y0: 0 is pressed
    output      logic [ 7:0] leds_o,       // sub-board: bit 7 is D1, the leftmost
    output      logic [ 3:0] anodes_no,    // sub-board: 0 selects a digit
    output      logic [ 7:0] segments_no,  // sub-board: a to g, then the point; 0 is lit
    output      logic [ 3:0] red_o,        // VGA red
    output      logic [ 3:0] green_o,      // VGA green
    output      logic [ 3:0] blue_o,       // VGA blue
    output      logic        hsync_no,     // VGA line sync
    output      logic        vsync_no      // VGA frame sync
);

  logic pixel_clk;

  pixel_clock divider (.clk_i, .clk_o(pixel_clk));
  circuit_lab core (
      .clk_i(pixel_clk),
      .switches_i,
      .key_row_no,
      .keys_ni,
      .leds_o,
      .anodes_no,
      .segments_no,
      .red_o,
      .green_o,
      .blue_o,
      .hsync_no,
      .vsync_no
  );

endmodule

`default_nettype wire
