`default_nettype none

// Gravity Runner. Only the picture and the tone need the pixel clock. All else runs on the line
// clock, which ticks once in each line's blanking.
module gravity
  import vga_pkg::*;
  import gravity_pkg::*;
#(
    parameter int ClockHz = 25_000_000,
    parameter int TickHz  = 60           // game steps a second
) (
    input  wire logic       clk_i,        // pixel clock, at ClockHz
    input  wire logic       rst_ni,       // RSTN, low while pressed
    input  wire logic       pull_up_i,    // SW0: gravity points up
    input  wire logic [1:0] mode_i,       // SW2, SW1: 00 title, 01 play, 10 pause, 11 game over
    input  wire logic       tear_i,       // SW15, a fault: the picture reads the live state
    input  wire logic       slide_i,      // SW14, a fault: textures stick to the screen
    output      logic [3:0] red_o,        // VGA
    output      logic [3:0] green_o,      // VGA
    output      logic [3:0] blue_o,       // VGA
    output      logic       hsync_no,     // VGA, 31.25 kHz
    output      logic       vsync_no,     // VGA, 59.52 Hz
    output      logic [3:0] anodes_no,    // score: 0 selects a digit
    output      logic [7:0] segments_no,  // score: 0 lights a segment
    output      logic [1:0] leds_o,       // bits 1 and 0 of the score
    output      logic       beep_o        // buzzer
);

  localparam int LineHz = ClockHz / HTotal;

  coord_t x, y;
  logic visible, line_clk, rst, pull_up, tear, slide, hit;
  logic [1:0] mode;
  logic [11:0] hz;
  scene_t live, shown;

  vga_timing #(.Latency(2)) timing (
      .clk_i, .enable_i(1'b1), .x_o(x), .y_o(y), .visible_o(visible), .hsync_no, .vsync_no
  );

  slow_clock line_clock (.clk_i, .enable_i(x == coord_t'(ScreenWidth + 8)), .clk_o(line_clk));

  synchronizer #(.Width(6)) inputs (
      .clk_i  (line_clk),
      .async_i({!rst_ni, pull_up_i, mode_i, tear_i, slide_i}),
      .sync_o ({rst, pull_up, mode, tear, slide})
  );

  gravity_game #(.ClockHz(LineHz), .TickHz(TickHz)) game (
      .clk_i(line_clk), .rst_i(rst), .mode_i(mode), .pull_up_i(pull_up), .scene_o(live), .hit_o(hit)
  );

  gravity_snapshot snapshot (
      .clk_i(line_clk), .vsync_ni(vsync_no), .tear_i(tear), .live_i(live), .shown_o(shown)
  );

  gravity_picture picture (
      .clk_i, .scene_i(shown), .slide_i(slide), .x_i(x), .y_i(y), .visible_i(visible),
      .rgb_o({red_o, green_o, blue_o})
  );

  gravity_sound #(.ClockHz(LineHz)) sound (
      .clk_i(line_clk), .rst_i(rst), .mode_i(live.mode), .pull_up_i(pull_up), .hit_i(hit), .hz_o(hz)
  );

  tone #(.ClockHz(ClockHz)) buzzer (.clk_i, .hz_i(hz), .wave_o(beep_o));

  scanned_digits #(.ClockHz(LineHz)) digits (
      .clk_i(line_clk), .digits_i(live.score), .points_i('0), .anodes_no, .segments_no
  );

  // The score is decimal. Ten is 1010 in binary, so each ten turns bit 1 over.
  assign leds_o = live.score[0][1:0] ^ {live.score[1][0], 1'b0};

endmodule

`default_nettype wire
