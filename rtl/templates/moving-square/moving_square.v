`default_nettype none

// A square that bounces off the edges of the screen.
module moving_square (
    input  wire       clk,      // 100 MHz
    input  wire       stop,     // SW0
    output wire [3:0] red,      // 0 to 15
    output wire [3:0] green,    // 0 to 15
    output wire [3:0] blue,     // 0 to 15
    output wire       hsync_n,  // to the monitor
    output wire       vsync_n   // to the monitor
);

  localparam SIZE = 40;
  localparam STEP = 4;  // pixels a picture

  wire [9:0] x, y;
  wire visible;

  vga_scan scan (.clk(clk), .x(x), .y(y), .visible(visible), .hsync_n(hsync_n), .vsync_n(vsync_n));

  reg [9:0] left = 300, top = 220;
  reg rightwards = 1, downwards = 1;
  reg vsync_before = 1;

  // It moves between two pictures, so that none shows it half moved.
  always @(posedge clk) begin
    vsync_before <= vsync_n;
    if (vsync_before && !vsync_n && !stop) begin
      left <= rightwards ? left + STEP : left - STEP;
      top  <= downwards ? top + STEP : top - STEP;
    end
    if (left < STEP) rightwards <= 1;
    if (left + SIZE + STEP > 640) rightwards <= 0;
    if (top < STEP) downwards <= 1;
    if (top + SIZE + STEP > 480) downwards <= 0;
  end

  wire in_square = x >= left && x < left + SIZE && y >= top && y < top + SIZE;

  assign {red, green, blue} = !visible ? 12'h000 : in_square ? 12'hFC0 : 12'h036;

endmodule

`default_nettype wire
