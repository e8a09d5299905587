`default_nettype none

// The main state machine. The switches choose the mode, but a lost game stays over until the title.
module gravity_control
  import gravity_pkg::*;
(
    input  wire logic       clk_i,     // line clock
    input  wire logic       rst_i,     // hold the title, which resets the game
    input  wire logic [1:0] wanted_i,  // SW2 and SW1
    input  wire logic       dead_i,    // no heart is left
    output      mode_e      mode_o     // the mode now
);

  mode_e mode_q = TITLE;

  always_ff @(posedge clk_i) begin
    if (rst_i || mode_e'(wanted_i) == TITLE) mode_q <= TITLE;
    else if (dead_i && mode_q != TITLE) mode_q <= OVER;
    else mode_q <= mode_e'(wanted_i);
  end

  assign mode_o = mode_q;

endmodule

`default_nettype wire
