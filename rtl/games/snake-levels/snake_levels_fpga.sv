`default_nettype none

// The snake with levels on the board's own 100 MHz clock.
module snake_levels_fpga (
    input  wire logic       clk_i,           // 100 MHz
    input  wire logic       rst_ni,          // RSTN
    input  wire logic [2:0] switches_i,      // SW2 to SW0: hard, medium, easy
    output      logic [4:0] key_rows_no,     // BTN_X
    input  wire logic [3:0] key_columns_ni,  // BTN_Y
    output      logic [3:0] anodes_no,       // sub-board digits
    output      logic [7:0] segments_no,     // sub-board digits
    output      logic [3:0] vga_red_o,       // to the monitor
    output      logic [3:0] vga_green_o,     // to the monitor
    output      logic [3:0] vga_blue_o,      // to the monitor
    output      logic       vga_hsync_no,    // to the monitor
    output      logic       vga_vsync_no     // to the monitor
);

  logic pixel_clk;

  pixel_clock divider (.clk_i, .clk_o(pixel_clk));

  snake_levels core (
      .clk_i(pixel_clk),
      .rst_ni,
      .switches_i,
      .key_rows_no,
      .key_columns_ni,
      .anodes_no,
      .segments_no,
      .vga_red_o,
      .vga_green_o,
      .vga_blue_o,
      .vga_hsync_no,
      .vga_vsync_no
  );

endmodule

`default_nettype wire
