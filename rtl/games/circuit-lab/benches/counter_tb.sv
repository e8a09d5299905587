`timescale 1ns / 1ps
`default_nettype none

// A counter that has no first value is unknown until it is reset.
module counter_tb;

  logic clk = 0;
  logic reset = 0;
  logic [3:0] count;

  always #5 clk = ~clk;

  always @(posedge clk) begin
    if (reset) count <= 0;
    else count <= count + 1;
  end

  initial begin
    #40 reset = 1;
    #10 reset = 0;
    #50 $finish;
  end

endmodule

`default_nettype wire
