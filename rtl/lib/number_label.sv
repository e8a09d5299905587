`default_nettype none

// Draws a decimal number, with its leading zeros, in the font of text_label.
module number_label
  import vga_pkg::*;
#(
    parameter int Left   = 0,
    parameter int Top    = 0,
    parameter int Scale  = 2,  // pixels to a dot: 1, 2, 4 or 8
    parameter int Digits = 4
) (
    input  wire logic                   clk_i,     // pixel clock
    input  wire logic                   show_i,    // draw it
    input  wire logic [Digits-1:0][3:0] digits_i,  // BCD; digit 0 is the units
    input  wire coord_t                 x_i,       // the position being scanned
    input  wire coord_t                 y_i,       // its line
    output      logic                   lit_o      // one clock later: that position is on a stroke
);

  logic [Digits-1:0][7:0] text;

  always_comb begin
    for (int i = 0; i < Digits; i++) text[i] = "0" | 8'(digits_i[i]);
  end

  text_label #(
      .Left  (Left),
      .Top   (Top),
      .Scale (Scale),
      .Length(Digits)
  ) label (
      .clk_i,
      .show_i,
      .text_i(text),
      .x_i,
      .y_i,
      .lit_o
  );

endmodule

`default_nettype wire
