// Writes the score on the plate in the top wall.
module snake_score
  import vga_pkg::*;
(
    input  logic              clk_i,    // pixel clock
    input  logic   [3:0][3:0] score_i,  // decimal digits
    input  coord_t            x_i,      // the position being scanned
    input  coord_t            y_i,      // its line
    output logic              lit_o     // two clocks later: that position is on a stroke
);

  logic [3:0][7:0] digits;

  always_comb begin
    for (int i = 0; i < 4; i++) digits[i] = "0" | 8'(score_i[i]);
  end

  // A label answers in one clock, so it starts a pixel further right to line up with the tiles.
  text_label #(.Left(240 + 1), .Top(1), .Length(10)) label (
      .clk_i,
      .show_i(1'b1),
      .text_i({"SCORE ", digits}),
      .x_i,
      .y_i,
      .lit_o
  );

endmodule
