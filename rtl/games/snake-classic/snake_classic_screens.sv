// Lays the score, the logo and the words of each state over the field.
module snake_classic_screens
  import vga_pkg::*;
  import snake_pkg::*;
(
    input  logic               clk_i,    // pixel clock
    input  logic               play_i,   // the snake is moving
    input  logic               dead_i,   // it has crashed
    input  logic    [3:0][3:0] score_i,  // decimal digits
    input  coord_t             x_i,      // the position being scanned
    input  coord_t             y_i,      // its line
    input  colour_e            field_i,  // the field's colour, two clocks later
    output colour_e            colour_o  // the screen's, on the same clock
);

  logic heading_lit, line_lit;

  snake_captions #(.HeadingTop(388), .LinesTop(432)) captions (
      .clk_i,
      .show_i       (!play_i),
      .heading_i    (dead_i ? "  GAME OVER!  " : "CLASSIC SNAKE!"),
      .lines_i      (dead_i ? {28{" "}} : "     PRESS AN ARROW KEY     "),
      .x_i,
      .y_i,
      .heading_lit_o(heading_lit),
      .line_lit_o   (line_lit)
  );

  logic in_logo;
  colour_e logo_colour;

  snake_logo #(.Top(184)) logo (
      .clk_i,
      .show_i  (!play_i && !dead_i),
      .x_i,
      .y_i,
      .inside_o(in_logo),
      .colour_o(logo_colour)
  );

  logic score_lit;

  snake_score score (
      .clk_i,
      .score_i,
      .x_i,
      .y_i,
      .lit_o(score_lit)
  );

  always_comb begin
    if (heading_lit) colour_o = YELLOW;
    else if (line_lit || score_lit) colour_o = WHITE;
    else if (in_logo) colour_o = logo_colour;
    else colour_o = field_i;
  end

endmodule
