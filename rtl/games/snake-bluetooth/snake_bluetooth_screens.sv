// Chooses what each state shows: black, the menu, or the field with a hint of what to do next.
module snake_bluetooth_screens
  import vga_pkg::*;
  import snake_pkg::*;
  import snake_bluetooth_pkg::*;
(
    input  logic    clk_i,      // pixel clock
    input  state_e  state_i,    // of the game
    input  level_e  level_i,    // the black square of the menu
    input  logic    stopped_i,  // the snake lies still
    input  logic    dead_i,     // because it has crashed
    input  coord_t  x_i,        // the position being scanned
    input  coord_t  y_i,        // its line
    input  colour_e field_i,    // the field's colour, two clocks later
    output colour_e colour_o    // the screen's, on the same clock
);

  logic [13:0][7:0] heading;
  logic [27:0][7:0] line;

  always_comb begin
    if (state_i == MENU) {heading, line} = {"  DIFFICULTY  ", "       EASY MED. HARD       "};
    else if (state_i == READY) {heading, line} = {"    READY!    ", "    PRESS THE RIGHT KEY     "};
    else if (dead_i) {heading, line} = {"  GAME OVER!  ", "   FLIP SW2 TO PLAY AGAIN   "};
    else {heading, line} = {"     GO!      ", "  STEER WITH THE PHONE PAD  "};
  end

  logic heading_lit, line_lit;

  snake_captions #(.HeadingTop(144), .LinesTop(288)) captions (
      .clk_i,
      .show_i       (state_i != IDLE && stopped_i),
      .heading_i    (heading),
      .lines_i      (line),
      .x_i,
      .y_i,
      .heading_lit_o(heading_lit),
      .line_lit_o   (line_lit)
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

  assign colour_o = heading_lit ? BLUE : line_lit ? BLACK : state_i == IDLE || state_i == MENU ? menu_q : field_i;

endmodule
