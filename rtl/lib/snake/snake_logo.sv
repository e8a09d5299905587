// Draws logo.mem, a picture of 256x96, at twice its size and in the middle of the screen's width.
module snake_logo
  import vga_pkg::*;
  import snake_pkg::*;
#(
    parameter int Top = 40
) (
    input  logic    clk_i,     // pixel clock
    input  logic    show_i,    // draw it
    input  coord_t  x_i,       // the position being scanned
    input  coord_t  y_i,       // its line
    output logic    inside_o,  // two clocks later: that position is in the picture
    output colour_e colour_o   // and has this colour
);

  localparam int Width = 256, Height = 96;
  localparam int Left = ScreenWidth / 2 - Width;

  logic [14:0] address_q = '0;
  logic inside_q = 1'b0, late_inside_q = 1'b0;
  logic [2:0] pixel;

  // Above or left of the picture, a difference wraps round to a large number.
  always_ff @(posedge clk_i) begin
    late_inside_q <= inside_q;
    inside_q <= 1'b0;
    if (show_i) begin
      automatic coord_t across = x_i - coord_t'(Left);
      automatic coord_t down = y_i - coord_t'(Top);
      if (down < coord_t'(2 * Height) && across < coord_t'(2 * Width)) begin
        inside_q  <= 1'b1;
        address_q <= {down[7:1], across[8:1]};
      end
    end
  end

  rom #(.Width(3), .Depth(Width * Height), .File("logo.mem")) picture (
      .clk_i,
      .enable_i (inside_q),
      .address_i(address_q),
      .data_o   (pixel)
  );

  assign inside_o = late_inside_q;
  assign colour_o = colour_e'(pixel);

endmodule
