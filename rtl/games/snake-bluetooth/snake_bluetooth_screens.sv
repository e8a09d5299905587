`default_nettype none

// Chooses what each state shows: the title, the menu, or the field with a hint of what to do next.
module snake_bluetooth_screens
  import vga_pkg::*;
  import snake_pkg::*;
  import snake_bluetooth_pkg::*;
(
    input  wire logic    clk_i,      // pixel clock
    input  wire state_e  state_i,    // of the game
    input  wire level_e  level_i,    // the black square of the menu
    input  wire logic    stopped_i,  // the snake lies still
    input  wire logic    dead_i,     // because it has crashed
    input  wire coord_t  x_i,        // the position being scanned
    input  wire coord_t  y_i,        // its line
    input  wire colour_e field_i,    // the field's colour, two clocks later
    output      colour_e colour_o    // the screen's, on the same clock
);

  logic [13:0][7:0] heading;
  logic [1:0][27:0][7:0] lines;  // line 1 is the upper one

  always_comb begin
    lines[0] = {28{" "}};
    if (state_i == IDLE) begin
      heading  = {14{" "}};
      lines[1] = "  RAISE SW0 OR PRESS ENTER  ";
      lines[0] = "   DOWN KEY: DIFFICULTY     ";
    end else if (state_i == MENU) begin
      heading  = "  DIFFICULTY  ";
      lines[1] = "       EASY MED. HARD       ";
      lines[0] = "LEFT, RIGHT: PICK   UP: BACK";
    end else if (state_i == READY) begin
      heading  = "    READY!    ";
      lines[1] = "    PRESS THE RIGHT KEY     ";
    end else if (dead_i) begin
      heading  = "  GAME OVER!  ";
      lines[1] = "   FLIP SW2 TO PLAY AGAIN   ";
    end else begin
      heading  = "     GO!      ";
      lines[1] = "  STEER WITH THE PHONE PAD  ";
      lines[0] = "       OR WITH W A S D      ";
    end
  end

  logic heading_lit, line_lit;

  snake_captions #(.HeadingTop(144), .LinesTop(288), .Lines(2)) captions (
      .clk_i,
      .show_i       (stopped_i),
      .heading_i    (heading),
      .lines_i      (lines),
      .x_i,
      .y_i,
      .heading_lit_o(heading_lit),
      .line_lit_o   (line_lit)
  );

  logic in_logo;
  colour_e logo_colour;

  snake_logo #(.Top(64)) logo (
      .clk_i,
      .show_i  (state_i == IDLE),
      .x_i,
      .y_i,
      .inside_o(in_logo),
      .colour_o(logo_colour)
  );

  // This takes one clock and the field two, so the squares start a pixel further right.
  localparam int SquaresLeft = 220 + 1, SquaresTop = 220, Side = 40, Pitch = 80;

  colour_e menu_q = BLACK;

  always_ff @(posedge clk_i) begin
    menu_q <= state_i == IDLE ? BLACK : WHITE;
    if (state_i == MENU && y_i - coord_t'(SquaresTop) < coord_t'(Side)) begin
      for (int i = 0; i < 3; i++) begin
        if (x_i - coord_t'(SquaresLeft + i * Pitch) < coord_t'(Side)) menu_q <= level_i == 2'(i) ? BLACK : BLUE;
      end
    end
  end

  always_comb begin
    if (heading_lit) colour_o = BLUE;
    else if (line_lit) colour_o = state_i == IDLE ? WHITE : BLACK;
    else if (in_logo) colour_o = logo_colour;
    else if (state_i == IDLE || state_i == MENU) colour_o = menu_q;
    else colour_o = field_i;
  end

endmodule

`default_nettype wire
