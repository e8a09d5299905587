`default_nettype none

// The rules of the game, all on the 1 MHz game clock.
module dino_game
  import dino_pkg::*;
#(
    parameter int TickUs      = 20_964,
    parameter int FirstStepUs = 3000,
    parameter int SpeedUpUs   = 71,
    parameter int GapUs       = 720_000,
    parameter int CloudHz     = 24
) (
    input  wire logic       clk_i,             // game clock
    input  wire logic       rst_i,             // back to the title
    input  wire logic       ps2_clk_i,         // from the pin
    input  wire logic       ps2_data_i,        // from the pin
    input  wire logic       cheat_i,           // float above everything
    input  wire logic       unsigned_speed_i,  // fault: add the speed without its sign
    input  wire logic       touch_i,           // from the picture: runner and obstacle share a pixel
    output      state_e     state_o,           // the main state
    output      key_e       key_o,             // the key that counts
    output      logic       released_o,        // the game is over, and a key would restart it
    output      world_t     world_o,           // everything that moves
    output      score_t     score_o,           // this run
    output      score_t     best_o,            // the best since reset
    output      logic [3:0] sky_o,             // the background's grey
    output      logic       buzzer_o           // to the pin
);

  logic press, released, crash, jump, hundred, step, run, clear;
  logic [11:0] step_us;
  // verilator lint_off UNUSEDSIGNAL
  logic [29:0] random;
  // verilator lint_on UNUSEDSIGNAL

  assign run = state_o == RUN;
  assign clear = rst_i || state_o == RESTART;
  assign released_o = state_o == OVER && released;

  lfsr #(.Width(30), .Taps('{29, 5, 3, 0}), .Seed(30'h2000_0029)) dice (
      .clk_i,
      .rst_i,
      .step_i (1'b1),
      .value_o(random)
  );

  dino_keyboard keyboard (
      .clk_i,
      .rst_i,
      .ps2_clk_i,
      .ps2_data_i,
      .mark_i    (crash),
      .key_o,
      .press_o   (press),
      .released_o(released)
  );

  dino_control control (
      .clk_i,
      .rst_i,
      .press_i   (press),
      .released_i(released),
      .touch_i,
      .cheat_i,
      .state_o,
      .crash_o   (crash)
  );

  dino_runner #(.TickUs(TickUs)) runner (
      .clk_i,
      .clear_i   (clear),
      .state_i   (state_o),
      .key_i     (key_o),
      .press_i   (press),
      .cheat_i,
      .unsigned_speed_i,
      .y_o       (world_o.runner_y),
      .pose_o    (world_o.pose),
      .wings_up_o(world_o.wings_up),
      .jump_o    (jump)
  );

  dino_pace #(.FirstStepUs(FirstStepUs), .SpeedUpUs(SpeedUpUs)) pace (
      .clk_i,
      .clear_i  (clear),
      .run_i    (run),
      .step_o   (step),
      .step_us_o(step_us)
  );

  dino_obstacles #(.GapUs(GapUs)) obstacles (
      .clk_i,
      .clear_i  (clear),
      .step_i   (step),
      .step_us_i(step_us),
      .random_i (random[15:0]),
      .slots_o  (world_o.obstacles)
  );

  dino_scenery #(.CloudHz(CloudHz)) scenery (
      .clk_i,
      .rst_i,
      .run_i   (run),
      .step_i  (step),
      .random_i(random[25:16]),
      .clouds_o(world_o.clouds),
      .ground_o(world_o.ground)
  );

  dino_score score (
      .clk_i,
      .rst_i,
      .clear_i  (clear),
      .step_i   (step),
      .score_o,
      .best_o,
      .hundred_o(hundred),
      .sky_o
  );

  dino_sound sound (
      .clk_i,
      .rst_i,
      .jump_i   (jump),
      .hundred_i(hundred),
      .crash_i  (crash),
      .buzzer_o
  );

endmodule

`default_nettype wire
