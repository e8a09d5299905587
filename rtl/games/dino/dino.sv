`default_nettype none

// An endless runner on the PS/2 keyboard.
module dino
  import dino_pkg::*;
#(
    parameter int ClockHz     = 25_000_000,  // a whole number of megahertz
    parameter int TickUs      = 20_964,      // the runner's physics: 47.7 Hz
    parameter int FirstStepUs = 3000,        // the world moves one pixel in this time at first
    parameter int SpeedUpUs   = 71,          // and in this much less after every 1,500 steps
    parameter int GapUs       = 720_000,     // the least time between two obstacles
    parameter int CloudHz     = 24           // pixels a second
) (
    input  wire logic       clk_i,             // pixel clock
    input  wire logic       rst_ni,            // RSTN
    input  wire logic       cheat_i,           // SW0: float above everything
    input  wire logic       unsigned_speed_i,  // SW15, fault: the speed is not sign-extended
    input  wire logic       no_latency_i,      // SW14, fault: the ROMs' latency is ignored
    input  wire logic       half_clock_i,      // SW13, fault: the picture is scanned at half the rate
    input  wire logic       ps2_clk_i,         // keyboard clock
    input  wire logic       ps2_data_i,        // keyboard data
    output      logic       digit_shift_o,     // 8 digits: clock
    output      logic       digit_data_no,     // 8 digits: data
    output      logic       digit_clear_no,    // 8 digits: clear
    output      logic       digit_power_o,     // 8 digits: supply
    output      logic [3:0] anodes_no,         // sub-board: 0 selects a digit
    output      logic [7:0] segments_no,       // sub-board: a to g, then the point
    output      logic [7:0] leds_o,            // sub-board: key (2), reset, released, over
    output      logic       buzzer_o,          // sub-board buzzer
    output      logic [3:0] red_o,             // VGA red
    output      logic [3:0] green_o,           // VGA green
    output      logic [3:0] blue_o,            // VGA blue
    output      logic       hsync_no,          // VGA line sync
    output      logic       vsync_no           // VGA frame sync
);

  logic game_tick, game_clk;

  ticker #(.ClockHz(ClockHz), .RateHz(GameHz)) pace (.clk_i, .restart_i(1'b0), .tick_o(game_tick));
  slow_clock game_gate (.clk_i, .enable_i(game_tick), .clk_o(game_clk));

  logic rst_n, cheat, unsigned_speed, no_latency, half_clock;

  synchronizer #(.Width(5), .Initial(5'b10000)) input_sync (
      .clk_i  (game_clk),
      .async_i({rst_ni, cheat_i, unsigned_speed_i, no_latency_i, half_clock_i}),
      .sync_o ({rst_n, cheat, unsigned_speed, no_latency, half_clock})
  );

  state_e state;
  key_e key;
  world_t world;
  score_t score, best;
  logic [3:0] sky;
  logic touch, released;

  dino_game #(
      .TickUs     (TickUs),
      .FirstStepUs(FirstStepUs),
      .SpeedUpUs  (SpeedUpUs),
      .GapUs      (GapUs),
      .CloudHz    (CloudHz)
  ) game (
      .clk_i           (game_clk),
      .rst_i           (!rst_n),
      .ps2_clk_i,
      .ps2_data_i,
      .cheat_i         (cheat),
      .unsigned_speed_i(unsigned_speed),
      .touch_i         (touch),
      .state_o         (state),
      .key_o           (key),
      .released_o      (released),
      .world_o         (world),
      .score_o         (score),
      .best_o          (best),
      .sky_o           (sky),
      .buzzer_o
  );

  dino_picture picture (
      .clk_i,
      .no_latency_i(no_latency),
      .half_clock_i(half_clock),
      .state_i     (state),
      .world_i     (world),
      .score_i     (score),
      .best_i      (best),
      .sky_i       (sky),
      .touch_o     (touch),
      .rgb_o       ({red_o, green_o, blue_o}),
      .hsync_no,
      .vsync_no
  );

  dino_lamps lamps (
      .clk_i  (game_clk),
      .score_i(score),
      .best_i (best),
      .digit_shift_o,
      .digit_data_no,
      .digit_clear_no,
      .digit_power_o,
      .anodes_no,
      .segments_no
  );

  assign leds_o = {key, !rst_n, released, state == OVER, 3'b000};

endmodule

`default_nettype wire
