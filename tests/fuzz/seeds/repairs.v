`timescale 1ns / 1ps
`define WIDTH 4
module TOP (clk, q, rand);
  input clk, rand;
  output [3:0] q;
  reg [3:0] q = 4'b000000;
  wire clk;
  (* keep *) reg [1:0] n; // synthesis translate_off
  // synthesis translate_on
  part #(2) (.a(clk), .b(1'b0));
  always @(posedge clk) begin : step
    n = n + 1;
    case (n) 0: n <= 1; default: q <= {q[2:0], rand}; endcase
    if (n) $display("%d", n); else $readmemh("a.mem", n);
  end
endmodule
module part #(parameter N = 1) (input a, output [N-1:0] b);
  function f(input x); f = x; endfunction
  assign b = f(a);
endmodule
module top; TOP u (1'b0, , 1'b1); endmodule
