`default_nettype none

// The runner on the Espier 3, whose 48 MHz give a pixel clock of 24 MHz. The game keeps its 1 MHz
// clock, and so its pitch and pace; only the picture is scanned 4% slower.
module dino_espier
  import dino_pkg::*;
#(
    parameter int ClockHz = 24_000_000  // a whole number of megahertz
) (
    input  wire logic       clk_i,        // pixel clock
    input  wire logic       rst_ni,       // BTN3
    input  wire logic       cheat_ni,     // BTN0: float above everything
    input  wire logic       ps2_clk_i,    // keyboard clock
    input  wire logic       ps2_data_i,   // keyboard data
    output      logic [3:0] anodes_no,    // 0 selects a digit
    output      logic [7:0] segments_no,  // a to g, then the point
    output      logic       buzzer_o,     // to the buzzer
    output      logic [4:0] red_o,        // VGA red
    output      logic [5:0] green_o,      // VGA green
    output      logic [4:0] blue_o,       // VGA blue
    output      logic       hsync_no,     // VGA line sync
    output      logic       vsync_no      // VGA frame sync
);

  logic game_tick, game_clk, rst, cheat;

  ticker #(.ClockHz(ClockHz), .RateHz(GameHz)) pace (.clk_i, .restart_i(1'b0), .tick_o(game_tick));
  slow_clock game_gate (.clk_i, .enable_i(game_tick), .clk_o(game_clk));

  synchronizer #(.Width(2)) input_sync (.clk_i(game_clk), .async_i(~{rst_ni, cheat_ni}), .sync_o({rst, cheat}));

  state_e state;
  key_e unused_key;
  world_t world;
  score_t score, best;
  vga_pkg::rgb_t rgb;
  logic [3:0] sky;
  logic touch, unused_released;

  dino_game game (
      .clk_i           (game_clk),
      .rst_i           (rst),
      .ps2_clk_i,
      .ps2_data_i,
      .cheat_i         (cheat),
      .unsigned_speed_i(1'b0),
      .touch_i         (touch),
      .state_o         (state),
      .key_o           (unused_key),
      .released_o      (unused_released),
      .world_o         (world),
      .score_o         (score),
      .best_o          (best),
      .sky_o           (sky),
      .buzzer_o
  );

  dino_picture picture (
      .clk_i,
      .no_latency_i(1'b0),
      .half_clock_i(1'b0),
      .state_i     (state),
      .world_i     (world),
      .score_i     (score),
      .best_i      (best),
      .sky_i       (sky),
      .touch_o     (touch),
      .rgb_o       (rgb),
      .hsync_no,
      .vsync_no
  );

  scanned_digits #(.ClockHz(GameHz)) digits (
      .clk_i   (game_clk),
      .digits_i(score),
      .points_i(4'b0000),
      .anodes_no,
      .segments_no
  );

  // Repeating the top bits below keeps white at full brightness.
  assign red_o   = {rgb.red, rgb.red[3]};
  assign green_o = {rgb.green, rgb.green[3:2]};
  assign blue_o  = {rgb.blue, rgb.blue[3]};

endmodule

`default_nettype wire
