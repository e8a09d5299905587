`default_nettype none

// The classic snake on the SWORD board.
module snake_classic
  import snake_pkg::*;
#(
    parameter int ClockHz = 25_000_000
) (
    input  wire logic       clk_i,           // pixel clock
    input  wire logic       rst_ni,          // RSTN
    output      logic [4:0] key_rows_no,     // BTN_X
    input  wire logic [3:0] key_columns_ni,  // BTN_Y
    output      logic [3:0] anodes_no,       // sub-board digits
    output      logic [7:0] segments_no,     // sub-board digits
    output      logic [3:0] vga_red_o,       // to the monitor
    output      logic [3:0] vga_green_o,     // to the monitor
    output      logic [3:0] vga_blue_o,      // to the monitor
    output      logic       vga_hsync_no,    // to the monitor
    output      logic       vga_vsync_no     // to the monitor
);

  localparam int GameHz = 9391;  // not round, on purpose: see snake_food

  logic game_clk, rst, unused_any_press;
  arrows_t arrows;
  logic [3:0][3:0] score;
  colour_e colour;

  snake_game_clock #(.ClockHz(ClockHz), .GameHz(GameHz)) clock (.clk_i, .rst_ni, .game_clk_o(game_clk), .rst_o(rst));

  snake_keypad #(.ClockHz(GameHz)) keypad (
      .clk_i      (game_clk),
      .rows_no    (key_rows_no),
      .columns_ni (key_columns_ni),
      .arrows_o   (arrows),
      .any_press_o(unused_any_press)
  );

  snake_classic_game #(.GameHz(GameHz)) game (
      .clk_i,
      .game_clk_i(game_clk),
      .rst_i     (rst),
      .arrows_i  (arrows),
      .score_o   (score),
      .colour_o  (colour),
      .hsync_no  (vga_hsync_no),
      .vsync_no  (vga_vsync_no)
  );

  scanned_digits #(.ClockHz(GameHz)) digits (
      .clk_i   (game_clk),
      .digits_i(score),
      .points_i('0),
      .anodes_no,
      .segments_no
  );

  assign vga_red_o   = {4{colour[2]}};
  assign vga_green_o = {4{colour[1]}};
  assign vga_blue_o  = {4{colour[0]}};

endmodule

`default_nettype wire
