`default_nettype none

// Lays the logo and the words of each state over the field.
module snake_levels_screens
  import vga_pkg::*;
  import snake_pkg::*;
  import snake_levels_pkg::*;
(
    input  wire logic               clk_i,     // pixel clock
    input  wire state_e             state_i,   // of the game
    input  wire logic               waited_i,  // the state's delay is over
    input  wire level_e             level_i,   // named before play
    input  wire logic    [3:0][3:0] score_i,   // decimal digits; 100 wins
    input  wire coord_t             x_i,       // the position being scanned
    input  wire coord_t             y_i,       // its line
    input  wire colour_e            field_i,   // the field's colour, two clocks later
    output      colour_e            colour_o   // the screen's, on the same clock
);

  localparam logic [27:0][7:0] Blank = {28{" "}};

  logic [13:0][7:0] heading;
  logic [2:0][27:0][7:0] lines;

  always_comb begin
    lines = {3{Blank}};
    if (state_i == RESTART && !waited_i) begin
      heading  = "   WELCOME!   ";
      lines[2] = " THREE LEVELS TO 100 POINTS ";
      lines[0] = "   RAISE SW0, SW1 OR SW2    ";
    end else if (state_i == RESTART) begin
      heading  = "CHOOSE A LEVEL";
      lines[2] = "   SW0  EASY     1 POINT    ";
      lines[1] = "   SW1  MEDIUM   2 POINTS   ";
      lines[0] = "   SW2  HARD     4 POINTS   ";
    end else if (state_i == DIE) begin
      heading  = score_i[2] != 0 ? "   YOU WIN!   " : "  GAME OVER!  ";
      lines[2] = {"         TOTAL  ", 4'h3, score_i[2], 4'h3, score_i[1], 4'h3, score_i[0], "         "};
      if (waited_i) lines[0] = "       PRESS ANY KEY!       ";
    end else begin
      heading  = level_i == HARD ? "     HARD     " : level_i == MEDIUM ? "    MEDIUM    " : "     EASY     ";
      lines[2] = "     PRESS AN ARROW KEY     ";
    end
  end

  logic heading_lit, line_lit;

  snake_captions #(.HeadingTop(256), .LinesTop(320), .Lines(3)) captions (
      .clk_i,
      .show_i       (state_i != PLAY),
      .heading_i    (heading),
      .lines_i      (lines),
      .x_i,
      .y_i,
      .heading_lit_o(heading_lit),
      .line_lit_o   (line_lit)
  );

  logic in_logo;
  colour_e logo_colour;

  snake_logo #(.Top(40)) logo (
      .clk_i,
      .show_i  (state_i == RESTART),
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

`default_nettype wire
