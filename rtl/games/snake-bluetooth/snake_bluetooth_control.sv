`default_nettype none

// The game machine and the difficulty menu. Both follow the board's keys, not the phone.
module snake_bluetooth_control
  import snake_pkg::*;
  import snake_bluetooth_pkg::*;
(
    input  wire logic       clk_i,    // game clock
    input  wire logic       rst_i,    // to IDLE and EASY
    input  wire direction_e press_i,  // a key, for one clock; otherwise STOP
    input  wire logic       ready_i,  // the switch that leaves IDLE
    input  wire logic       again_i,  // the switch that leaves PLAY
    output      state_e     state_o,  // the state
    output      level_e     level_o   // the chosen difficulty
);

  state_e state_q = IDLE;
  level_e level_q = EASY;

  always_ff @(posedge clk_i) begin
    unique case (state_q)
      IDLE: begin
        if (ready_i) state_q <= READY;
        else if (press_i == DOWN) state_q <= MENU;
      end
      MENU:  if (press_i == UP) state_q <= IDLE;
      READY: if (press_i == RIGHT) state_q <= PLAY;
      PLAY:  if (again_i) state_q <= READY;
    endcase
    if (rst_i) state_q <= IDLE;
  end

  always_ff @(posedge clk_i) begin
    if (rst_i) level_q <= EASY;
    else if (state_q == MENU && press_i == LEFT) level_q <= level_q == HARD ? MEDIUM : EASY;
    else if (state_q == MENU && press_i == RIGHT) level_q <= level_q == EASY ? MEDIUM : HARD;
  end

  assign state_o = state_q;
  assign level_o = level_q;

endmodule

`default_nettype wire
