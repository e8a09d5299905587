// Lays the logo and the words of each state over the field.
module snake_levels_screens
  import vga_pkg::*;
  import snake_pkg::*;
  import snake_levels_pkg::*;
(
    input  logic               clk_i,     // pixel clock
    input  state_e             state_i,   // of the game
    input  logic               waited_i,  // the state's delay is over
    input  level_e             level_i,   // named before play
    input  logic    [2:0][3:0] score_i,   // decimal digits; 100 wins
    input  coord_t             x_i,       // the position being scanned
    input  coord_t             y_i,       // its line
    input  colour_e            field_i,   // the field's colour, two clocks later
    output colour_e            colour_o   // the screen's, on the same clock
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

  // The logo is 256x96, drawn at twice the size. Its black corner serves as the background.
  localparam coord_t LogoLeft = 64, LogoTop = 40;

  logic [14:0] address_q = '0;
  logic inside_q = 1'b0, late_inside_q = 1'b0;  // of the wall
  logic [2:0] logo_pixel;

  always_ff @(posedge clk_i) begin
    late_inside_q <= inside_q;
    inside_q <= 1'b0;
    if (state_i == RESTART) begin
      automatic coord_t across = x_i - LogoLeft, down = y_i - LogoTop;
      inside_q  <= x_i >= 16 && x_i < 624 && y_i >= 16 && y_i < 464;
      address_q <= across < 512 && down < 192 ? {down[7:1], across[8:1]} : '0;
    end
  end

  rom #(.Width(3), .Depth(256 * 96), .File("logo.mem")) logo (
      .clk_i,
      .enable_i (inside_q),
      .address_i(address_q),
      .data_o   (logo_pixel)
  );

  assign colour_o = heading_lit ? YELLOW : line_lit ? WHITE : late_inside_q ? colour_e'(logo_pixel) : field_i;

endmodule
