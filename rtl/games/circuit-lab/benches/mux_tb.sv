`timescale 1ns / 1ps
`default_nettype none

// Tries every input of the multiplexer that is made of gates.
module mux_tb;

  logic s, a, b, y;

  gate_multiplexer dut (.s(s), .a(a), .b(b), .y(y));

  initial begin
    for (int row = 0; row < 8; row++) begin
      {s, a, b} = 3'(row);
      #10;
      if (y !== (s ? b : a)) $error("row %0d is wrong", row);
    end
    $finish;
  end

endmodule

`default_nettype wire
