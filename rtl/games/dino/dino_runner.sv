`default_nettype none

// Jumps and ducks, on a tick of its own that does not follow the speed of the world.
module dino_runner
  import dino_pkg::*;
#(
    parameter int TickUs = 20_964
) (
    input  wire logic       clk_i,             // game clock
    input  wire logic       clear_i,           // stand on the ground
    input  wire state_e     state_i,           // it moves only in RUN
    input  wire key_e       key_i,             // the key that counts
    input  wire logic       press_i,           // key_i has just gone down
    input  wire logic       cheat_i,           // float above everything
    input  wire logic       unsigned_speed_i,  // fault: add the speed without its sign
    output      logic [8:0] y_o,               // the top of its head when upright
    output      pose_e      pose_o,            // which picture to draw
    output      logic       wings_up_o,        // the flyers flap on the same tick
    output      logic       jump_o             // for one clock, as a jump starts
);

  localparam logic [8:0] GroundY = 9'(RunnerY), FloatY = 9'd100;
  localparam logic signed [4:0] JumpSpeed = 15;

  logic tick;

  ticker #(.ClockHz(GameHz), .RateHz(1.0e6 / TickUs)) pace (
      .clk_i,
      .restart_i(state_i != RUN),
      .tick_o   (tick)
  );

  logic [8:0] y_q = GroundY;
  logic signed [4:0] speed_q = -JumpSpeed;  // pixels down at the next tick of a jump
  logic jumping_q = 1'b0;
  logic ducking_q = 1'b0;
  logic floating_q = 1'b0;
  logic jump_q = 1'b0;
  logic [3:0] beat_q = '0;  // counts ticks, for legs and wings
  key_e tapped_q = NONE;  // kept until the tick, which a short tap would miss

  always_ff @(posedge clk_i) begin
    automatic key_e wish = tapped_q != NONE ? tapped_q : key_i;
    jump_q <= 1'b0;
    if (clear_i || (cheat_i != floating_q && state_i != OVER)) begin
      y_q <= cheat_i ? FloatY : GroundY;
      speed_q <= -JumpSpeed;
      jumping_q <= 1'b0;
      ducking_q <= 1'b0;
      floating_q <= cheat_i;
    end else if (tick && state_i == RUN && !floating_q) begin
      if (jumping_q || wish == UP) begin
        y_q <= y_q + (unsigned_speed_i ? {4'b0000, speed_q} : {{4{speed_q[4]}}, speed_q});
        speed_q <= speed_q == JumpSpeed ? -JumpSpeed : speed_q + 5'sd1;
        jump_q <= !jumping_q;
        jumping_q <= speed_q != JumpSpeed;
        ducking_q <= 1'b0;
      end else begin
        ducking_q <= wish == DOWN;
        if (!unsigned_speed_i) y_q <= GroundY;  // undoes what the fault left behind
      end
    end

    if (tick) beat_q <= beat_q + 1'b1;
    if (press_i) tapped_q <= key_i;
    else if (tick) tapped_q <= NONE;
  end

  always_comb begin
    if (state_i == OVER) pose_o = DEAD;
    else if (state_i == FROZEN || jumping_q || floating_q) pose_o = LEAP;
    else if (ducking_q) pose_o = beat_q[2] ? DUCK_B : DUCK_A;
    else pose_o = beat_q[2] ? STRIDE_B : STRIDE_A;
  end

  assign y_o = y_q;
  assign wings_up_o = beat_q[3];
  assign jump_o = jump_q;

endmodule

`default_nettype wire
