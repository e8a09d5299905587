`default_nettype none

// The game's main state machine.
module dino_control
  import dino_pkg::*;
(
    input  wire logic   clk_i,       // game clock
    input  wire logic   rst_i,       // back to FROZEN
    input  wire logic   press_i,     // a key has gone down
    input  wire logic   released_i,  // the key held at the crash has been let go
    input  wire logic   touch_i,     // rises when runner and obstacle first share a pixel
    input  wire logic   cheat_i,     // nothing hits
    output      state_e state_o,     // the state
    output      logic   crash_o      // for one clock, as RUN ends
);

  state_e state_q = FROZEN;
  logic [1:0] touch_q = '0;  // one and two clocks ago

  assign crash_o = state_q == RUN && touch_q == 2'b01 && !cheat_i;

  always_ff @(posedge clk_i) begin
    if (rst_i) begin
      state_q <= FROZEN;
    end else begin
      unique case (state_q)
        FROZEN:  if (press_i) state_q <= RUN;
        RUN:     if (crash_o) state_q <= OVER;
        OVER:    if (press_i && released_i) state_q <= RESTART;
        RESTART: state_q <= RUN;
      endcase
    end
    touch_q <= {touch_q[0], touch_i};
  end

  assign state_o = state_q;

endmodule

`default_nettype wire
