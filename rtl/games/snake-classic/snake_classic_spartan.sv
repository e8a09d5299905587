`default_nettype none

// The classic snake on the Spartan-3AN board.
module snake_classic_spartan
  import snake_pkg::*;
#(
    parameter int ClockHz = 25_000_000
) (
    input  wire logic       clk_i,         // pixel clock
    input  wire logic       rst_ni,        // RSTN
    input  wire logic [3:0] switches_ni,   // DIP switches: left, up, down, right
    output      logic [3:0] anodes_no,     // digits
    output      logic [7:0] segments_no,   // digits
    output      logic       vga_red_o,     // to the monitor
    output      logic       vga_green_o,   // to the monitor
    output      logic       vga_blue_o,    // to the monitor
    output      logic       vga_hsync_no,  // to the monitor
    output      logic       vga_vsync_no   // to the monitor
);

  localparam int GameHz = 9391;  // not round, on purpose: see snake_food

  logic game_clk, rst;
  arrows_t arrows;
  logic [3:0][3:0] score;
  colour_e colour;

  snake_game_clock #(.ClockHz(ClockHz), .GameHz(GameHz)) clock (.clk_i, .rst_ni, .game_clk_o(game_clk), .rst_o(rst));

  snake_classic_switches #(.ClockHz(GameHz)) switches (.clk_i(game_clk), .switches_ni, .arrows_o(arrows));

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

  assign {vga_red_o, vga_green_o, vga_blue_o} = colour;

endmodule

`default_nettype wire
