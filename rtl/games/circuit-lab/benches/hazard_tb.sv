`timescale 1ns / 1ps
`default_nettype none

// A multiplexer whose gates take time. Its output drops for a moment, unless it has a third AND gate.
module hazard_tb;

  logic s = 1, a = 1, b = 1;
  wire not_s, pass_a, pass_b, y;
  wire both, safe_y;

  assign #2 not_s = ~s;
  assign #1 pass_a = not_s & a;
  assign #1 pass_b = s & b;
  assign #1 y = pass_a | pass_b;

  assign #1 both = a & b;
  assign #1 safe_y = pass_a | pass_b | both;

  initial begin
    #10 s = 0;
    #10 $finish;
  end

endmodule

`default_nettype wire
