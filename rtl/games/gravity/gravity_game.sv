`default_nettype none

// All the rules. The game steps on its own tick, and knows nothing of the picture's timing.
module gravity_game
  import gravity_pkg::*;
#(
    parameter int ClockHz = 31_250,
    parameter int TickHz  = 60
) (
    input  wire logic       clk_i,      // line clock, at ClockHz
    input  wire logic       rst_i,      // RSTN is pressed
    input  wire logic [1:0] mode_i,     // SW2 and SW1
    input  wire logic       pull_up_i,  // SW0
    output      scene_t     scene_o,    // the live state
    output      logic       hit_o       // a heart has just been lost
);

  mode_e mode;
  logic tick, clear, step, entered, passed, blink;
  logic [2:0] hearts, pose;
  logic [3:0][3:0] score;
  logic [7:0] gap;
  logic [63:0] noise;
  row_t player_y;
  speed_t speed;
  shape_t shape;
  obstacle_t [Obstacles-1:0] obstacles;
  particle_t [Particles-1:0] particles;

  assign clear = mode == TITLE;
  assign step  = tick && mode == PLAY;

  ticker #(
      .ClockHz(ClockHz),
      .RateHz (TickHz)
  ) pace (.clk_i, .restart_i(rst_i), .tick_o(tick));

  gravity_control control (.clk_i, .rst_i, .wanted_i(mode_i), .dead_i(hearts == 0), .mode_o(mode));

  gravity_player player (
      .clk_i, .clear_i(clear), .step_i(step), .pull_up_i,
      .y_o(player_y), .speed_o(speed), .pose_o(pose)
  );

  gravity_noise dice (.clk_i, .rst_i, .noise_o(noise));

  gravity_placement placement (
      .clk_i, .clear_i(clear), .noise_i(noise), .taken_i(entered),
      .shape_o(shape), .gap_o(gap)
  );

  gravity_field field (
      .clk_i, .clear_i(clear), .step_i(step), .shape_i(shape), .gap_i(gap),
      .entered_o(entered), .passed_o(passed), .obstacles_o(obstacles)
  );

  gravity_lives lives (
      .clk_i, .clear_i(clear), .step_i(step), .player_y_i(player_y), .obstacles_i(obstacles),
      .hearts_o(hearts), .hit_o, .blink_o(blink)
  );

  gravity_trail trail (
      .clk_i, .clear_i(clear), .step_i(tick && mode != PAUSE), .running_i(mode == PLAY),
      .player_y_i(player_y), .speed_i(speed), .trail_o(particles)
  );

  bcd_counter scoring (.clk_i, .clear_i(clear), .add_i(passed), .amount_i(4'd1), .digits_o(score));

  assign scene_o = '{
          mode: mode,
          hearts: hearts,
          score: score,
          player_y: player_y,
          pose: pose,
          blink: blink && mode == PLAY,
          obstacles: obstacles,
          trail: particles
      };

endmodule

`default_nettype wire
