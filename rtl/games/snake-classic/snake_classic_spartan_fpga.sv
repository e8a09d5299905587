// The same on the board's own 50 MHz clock.
module snake_classic_spartan_fpga (
    input  logic       clk_i,         // 50 MHz
    input  logic       rst_ni,        // RSTN
    input  logic [3:0] switches_ni,   // DIP switches: left, up, down, right
    output logic [3:0] anodes_no,     // digits
    output logic [7:0] segments_no,   // digits
    output logic       vga_red_o,     // to the monitor
    output logic       vga_green_o,   // to the monitor
    output logic       vga_blue_o,    // to the monitor
    output logic       vga_hsync_no,  // to the monitor
    output logic       vga_vsync_no   // to the monitor
);

  logic pixel_clk;

  pixel_clock #(.Divisor(2)) divider (.clk_i, .clk_o(pixel_clk));

  snake_classic_spartan core (.clk_i(pixel_clk), .*);

endmodule
