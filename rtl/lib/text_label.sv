`default_nettype none

// Draws one line of capitals, digits and ! ? . , : - + = / ' ( ) < > _ in cells of 8x8 dots.
// The font is art/font.png, 16 cells across, in the order of the low six bits of ASCII. A design
// turns it into font.mem with the palette ["#000000", "#ffffff"].
module text_label
  import vga_pkg::*;
#(
    parameter int Left   = 0,
    parameter int Top    = 0,
    parameter int Scale  = 2,  // pixels to a dot: 1, 2, 4 or 8
    parameter int Length = 1   // characters
) (
    input  wire logic                   clk_i,   // pixel clock
    input  wire logic                   show_i,  // draw it
    input  wire logic [Length-1:0][7:0] text_i,  // as "HELLO": the first character is the top byte
    input  wire coord_t                 x_i,     // the position being scanned
    input  wire coord_t                 y_i,     // its line
    output      logic                   lit_o    // one clock later: that position is on a stroke
);

  localparam int Cell = 8 * Scale;

  logic font[64*8*8];
  logic lit_q = 1'b0;

  initial $readmemh("font.mem", font);

  // Above or left of the label, a difference wraps round to a large number. Each line ends
  // beside the label, so it is dark on all other lines.
  always_ff @(posedge clk_i) begin
    if (coord_t'(y_i - coord_t'(Top)) < coord_t'(Cell)) begin
      automatic coord_t across = x_i - coord_t'(Left);
      lit_q <= 1'b0;
      if (show_i && across < coord_t'(Length * Cell)) begin
        automatic logic [5:0] code = text_i[Length-1-int'(across)/Cell][5:0];
        automatic logic [2:0] row = 3'((y_i - coord_t'(Top)) / coord_t'(Scale));
        automatic logic [2:0] column = 3'(across / coord_t'(Scale));
        lit_q <= font[{code[5:4], row, code[3:0], column}];
      end
    end
  end

  assign lit_o = lit_q;

endmodule

`default_nettype wire
