`default_nettype none

// A heading of 14 large characters above lines of 28 small ones, centred on the screen.
module snake_captions
  import vga_pkg::*;
#(
    parameter int HeadingTop = 224,
    parameter int LinesTop   = 288,
    parameter int Lines      = 1
) (
    input  wire logic                          clk_i,          // pixel clock
    input  wire logic                          show_i,         // draw them
    input  wire logic   [     13:0][ 7:0]      heading_i,      // its text
    input  wire logic   [Lines-1:0][27:0][7:0] lines_i,        // line 0 is the lowest
    input  wire coord_t                        x_i,            // the position being scanned
    input  wire coord_t                        y_i,            // its line
    output      logic                          heading_lit_o,  // two clocks later: on a stroke of the heading
    output      logic                          line_lit_o      // or on one of a line
);

  // A label answers in one clock, so it starts a pixel further right to line up with the tiles.
  localparam int Left = 96 + 1;

  logic [Lines-1:0] line_lit;

  text_label #(.Left(Left), .Top(HeadingTop), .Scale(4), .Length(14)) heading (
      .clk_i, .show_i, .text_i(heading_i), .x_i, .y_i, .lit_o(heading_lit_o)
  );

  for (genvar i = 0; i < Lines; i++) begin : g_line
    text_label #(.Left(Left), .Top(LinesTop + 32 * (Lines - 1 - i)), .Scale(2), .Length(28)) line (
        .clk_i, .show_i, .text_i(lines_i[i]), .x_i, .y_i, .lit_o(line_lit[i])
    );
  end

  assign line_lit_o = |line_lit;

endmodule

`default_nettype wire
