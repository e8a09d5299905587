`default_nettype none

// Draws the traffic light.
module circuit_lab_picture
  import vga_pkg::*;
(
    input  wire logic       clk_i,     // pixel clock
    input  wire logic [2:0] lamps_i,   // red, yellow and green, from the top bit
    output      rgb_t       rgb_o,     // to the pins
    output      logic       hsync_no,  // to the pin
    output      logic       vsync_no   // to the pin
);

  // Each lamp stands in a square of 128 pixels, so the low bits of a position say where in it the beam is.
  localparam coord_t Left = 256, Top = 24, Side = 128, PoleLeft = 304, PoleWidth = 32, Horizon = 440;
  localparam int Radius = 52;
  localparam rgb_t Sky = 12'h8BE, Road = 12'h556, Housing = 12'h112;
  localparam rgb_t Lit[3] = '{12'h2E5, 12'hFD2, 12'hF22};
  localparam rgb_t Dark[3] = '{12'h132, 12'h332, 12'h312};

  coord_t x, y;
  logic visible;

  vga_timing timing (
      .clk_i,
      .enable_i (1'b1),
      .x_o      (x),
      .y_o      (y),
      .visible_o(visible),
      .hsync_no,
      .vsync_no
  );

  function automatic rgb_t housing(logic [6:0] across, logic [8:0] down);
    logic [1:0] lamp = 2'd2 - down[8:7];
    int dx = int'(across) - 64;
    int dy = int'(down[6:0]) - 64;
    if (dx * dx + dy * dy > Radius * Radius) return Housing;
    return lamps_i[lamp] ? Lit[lamp] : Dark[lamp];
  endfunction

  rgb_t rgb_q = '0;

  always_ff @(posedge clk_i) begin
    if (!visible) rgb_q <= '0;
    else if (x - Left < Side && y - Top < 3 * Side) rgb_q <= housing(7'(x - Left), 9'(y - Top));
    else if (x - PoleLeft < PoleWidth && y > Top) rgb_q <= Housing;
    else rgb_q <= y < Horizon ? Sky : Road;
  end

  assign rgb_o = rgb_q;

endmodule

`default_nettype wire
