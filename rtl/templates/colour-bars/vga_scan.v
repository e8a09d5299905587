`default_nettype none

// Scans a picture of 640 x 480 pixels, about 60 times a second.
module vga_scan (
    input  wire       clk,      // 100 MHz
    output reg  [9:0] x = 0,    // the pixel being drawn, from the left
    output reg  [9:0] y = 0,    // its line, from the top
    output wire       visible,  // elsewhere the colour must be black
    output wire       hsync_n,  // 0 between two lines
    output wire       vsync_n   // 0 between two pictures
);

  // A pixel lasts four clocks.
  reg [1:0] quarter = 0;

  always @(posedge clk) begin
    quarter <= quarter + 1;
    if (quarter == 3) begin
      x <= x == 799 ? 0 : x + 1;
      if (x == 799) y <= y == 524 ? 0 : y + 1;
    end
  end

  assign visible = x < 640 && y < 480;
  assign hsync_n = !(x >= 656 && x < 752);
  assign vsync_n = !(y >= 490 && y < 492);

endmodule

`default_nettype wire
