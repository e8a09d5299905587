`default_nettype none

// The same on the board's own 50 MHz clock.
module snake_classic_spartan_fpga (
    input  wire logic       clk_i,         // 50 MHz
    input  wire logic       rst_ni,        // RSTN
    input  wire logic [3:0] switches_ni,   // DIP switches: left, up, down, right
    output      logic [3:0] anodes_no,     // digits
    output      logic [7:0] segments_no,   // digits
    output      logic       vga_red_o,     // to the monitor
    output      logic       vga_green_o,   // to the monitor
    output      logic       vga_blue_o,    // to the monitor
    output      logic       vga_hsync_no,  // to the monitor
    output      logic       vga_vsync_no   // to the monitor
);

  logic pixel_clk;

  pixel_clock #(.Divisor(2)) divider (.clk_i, .clk_o(pixel_clk));

  snake_classic_spartan core (
      .clk_i(pixel_clk),
      .rst_ni,
      .switches_ni,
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
