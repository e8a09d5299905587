`default_nettype none

// One layer of the picture: a ROM's picture at a place on the screen.
module gravity_sprite
  import vga_pkg::*;
  import gravity_pkg::*;
#(
    parameter File = "",
    parameter int Width = 1,  // of one pose in the ROM
    parameter int Height = 1,
    parameter int Poses = 1,  // they lie one below another
    parameter int Scale = 1,  // screen pixels to one of the ROM's
    parameter int Left = 0
) (
    input  wire logic       clk_i,   // pixel clock
    input  wire logic       show_i,  // draw it
    input  wire coord_t     top_i,   // its first line
    input  wire logic [2:0] pose_i,  // below Poses
    input  wire coord_t     x_i,     // the position being scanned
    input  wire coord_t     y_i,     // its line
    output      pixel_t     pixel_o  // one clock later
);

  localparam int Depth = Poses * Height * Width;
  typedef logic [$clog2(Depth)-1:0] address_t;

  logic [$bits(pixel_t)-1:0] words[Depth];
  pixel_t pixel_q = '0;

  initial $readmemh(File, words);

  // Above or left of the sprite, a difference wraps round to a large number.
  always_ff @(posedge clk_i) begin
    pixel_q <= '0;
    if (show_i) begin
      automatic coord_t row = coord_t'(y_i - top_i) / coord_t'(Scale);
      if (row < coord_t'(Height)) begin
        automatic coord_t column = coord_t'(x_i - coord_t'(Left)) / coord_t'(Scale);
        if (column < coord_t'(Width))
          pixel_q <= words[address_t'((32'(pose_i)*Height+32'(row))*Width+32'(column))];
      end
    end
  end

  assign pixel_o = pixel_q;

endmodule

`default_nettype wire
