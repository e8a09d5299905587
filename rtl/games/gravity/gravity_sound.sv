`default_nettype none

// Chooses the sound and steps through its notes.
module gravity_sound
  import gravity_pkg::*;
  import gravity_music_pkg::*;
#(
    parameter int ClockHz = 31_250
) (
    input  wire logic   clk_i,      // line clock, at ClockHz
    input  wire logic   rst_i,      // fall silent
    input  wire mode_e  mode_i,     // the game's mode
    input  wire logic   pull_up_i,  // a change is a flip
    input  wire logic   hit_i,      // a heart has just been lost
    output      pitch_t hz_o        // the pitch now, or 0
);

  localparam int BeatMs = 25;  // every step is a whole number of beats

  typedef enum logic [2:0] {SILENT, TITLE_TUNE, OVER_TUNE, FLIP_UP, FLIP_DOWN, HIT} sound_e;

  sound_e sound_d, sound_q = SILENT;
  logic [5:0] step_q = '0;  // a tune loops as this wraps
  logic [2:0] beats_q = '0;
  logic pull_up_q = 1'b0;
  pitch_t hz_d, hz_q = '0;
  logic start, beat;
  logic in_effect;  // a flip or a hit has steps left
  int step_ms;

  always_comb begin
    unique case (sound_q)
      TITLE_TUNE: {hz_d, step_ms, in_effect} = {TitleTune[step_q], TuneStepMs, 1'b0};
      OVER_TUNE:  {hz_d, step_ms, in_effect} = {OverTune[step_q], TuneStepMs, 1'b0};
      FLIP_UP:    {hz_d, step_ms, in_effect} = {FlipUp[step_q[1:0]], FlipStepMs, step_q < 4};
      FLIP_DOWN:  {hz_d, step_ms, in_effect} = {FlipDown[step_q[1:0]], FlipStepMs, step_q < 4};
      HIT:        {hz_d, step_ms, in_effect} = {Hit[step_q[3:0]], HitStepMs, step_q < 10};
      default:    {hz_d, step_ms, in_effect} = {pitch_t'(0), BeatMs, 1'b0};
    endcase

    if (rst_i || mode_i == PAUSE) sound_d = SILENT;
    else if (mode_i == TITLE) sound_d = TITLE_TUNE;
    else if (hit_i || (sound_q == HIT && in_effect)) sound_d = HIT;
    else if (mode_i == OVER) sound_d = OVER_TUNE;
    else if (pull_up_i != pull_up_q) sound_d = pull_up_i ? FLIP_UP : FLIP_DOWN;
    else sound_d = in_effect ? sound_q : SILENT;
  end

  assign start = sound_d != sound_q || hit_i;

  ticker #(
      .ClockHz(ClockHz),
      .RateHz (1000.0 / BeatMs)
  ) pace (.clk_i, .restart_i(start), .tick_o(beat));

  always_ff @(posedge clk_i) begin
    pull_up_q <= pull_up_i;
    sound_q <= sound_d;
    hz_q <= start ? '0 : hz_d;
    if (start) begin
      step_q  <= '0;
      beats_q <= '0;
    end else if (beat && (int'(beats_q) + 1) * BeatMs == step_ms) begin
      step_q  <= step_q + 1'b1;
      beats_q <= '0;
    end else if (beat) begin
      beats_q <= beats_q + 1'b1;
    end
  end

  assign hz_o = hz_q;

endmodule

`default_nettype wire
