// The 640x480 picture. A line, and a frame, is: visible part, front porch, sync, back porch.
package vga_pkg;

  localparam int ScreenWidth = 640;
  localparam int HSyncStart = ScreenWidth + 16;
  localparam int HSyncEnd = HSyncStart + 96;
  localparam int HTotal = HSyncEnd + 48;

  localparam int ScreenHeight = 480;
  localparam int VSyncStart = ScreenHeight + 10;
  localparam int VSyncEnd = VSyncStart + 2;
  localparam int VTotal = VSyncEnd + 33;

  typedef logic [9:0] coord_t;

  typedef struct packed {
    logic [3:0] red;
    logic [3:0] green;
    logic [3:0] blue;
  } rgb_t;

endpackage
