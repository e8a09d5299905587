`default_nettype none

// Calculates y, the accumulator's next value, from the instruction's operation and its number n.
module alu
  import processor_pkg::*;
(
    input  wire op_e        op,
    input  wire logic [3:0] n,
    input  wire logic [3:0] acc,
    output      logic [3:0] y
);

  always_comb begin
    unique case (op)
      LOAD: y = n;
      ADD:  y = acc + n;
      SUB:  y = acc - n;
      JNZ:  y = acc;
    endcase
  end

endmodule

`default_nettype wire
