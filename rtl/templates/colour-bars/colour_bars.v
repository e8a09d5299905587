`default_nettype none

// Eight bars over a grey scale. No picture is stored: each pixel's colour follows from its position.
module colour_bars (
    input  wire       clk,      // 100 MHz
    input  wire       invert,   // SW0
    output wire [3:0] red,      // 0 to 15
    output wire [3:0] green,    // 0 to 15
    output wire [3:0] blue,     // 0 to 15
    output wire       hsync_n,  // to the monitor
    output wire       vsync_n   // to the monitor
);

  wire [9:0] x, y;
  wire visible;

  vga_scan scan (.clk(clk), .x(x), .y(y), .visible(visible), .hsync_n(hsync_n), .vsync_n(vsync_n));

  reg [11:0] colour;  // a hexadecimal digit each for red, green and blue

  always @* begin
    if (y >= 400) colour = {3{x[7:4]}};
    else if (x < 80) colour = 12'hFFF;
    else if (x < 160) colour = 12'hFF0;
    else if (x < 240) colour = 12'h0FF;
    else if (x < 320) colour = 12'h0F0;
    else if (x < 400) colour = 12'hF0F;
    else if (x < 480) colour = 12'hF00;
    else if (x < 560) colour = 12'h00F;
    else colour = 12'h000;
  end

  assign {red, green, blue} = !visible ? 12'h000 : invert ? ~colour : colour;

endmodule

`default_nettype wire
