`default_nettype none

// The small print: both scores, and what to press.
module dino_captions
  import vga_pkg::*;
  import dino_pkg::*;
(
    input  wire logic   clk_i,     // pixel clock
    input  wire logic   prompt_i,  // the game waits for a key
    input  wire score_t score_i,   // this run
    input  wire score_t best_i,    // the best since reset
    input  wire coord_t x_i,       // the position being scanned
    input  wire coord_t y_i,       // its line
    output      logic   lit_o      // one clock later: that position is on a stroke
);

  function automatic logic [3:0][7:0] text(score_t score);
    for (int i = 0; i < 4; i++) text[i] = "0" | 8'(score[i]);
  endfunction

  logic scores_lit, prompt_lit;

  text_label #(.Left(32), .Top(32), .Length(36)) scores (
      .clk_i,
      .show_i(1'b1),
      .text_i({"BEST ", text(best_i), {17{" "}}, "SCORE ", text(score_i)}),
      .x_i,
      .y_i,
      .lit_o (scores_lit)
  );

  text_label #(.Left(216), .Top(392), .Length(13)) prompt (
      .clk_i,
      .show_i(prompt_i),
      .text_i("PRESS ANY KEY"),
      .x_i,
      .y_i,
      .lit_o (prompt_lit)
  );

  assign lit_o = scores_lit || prompt_lit;

endmodule

`default_nettype wire
