`default_nettype none

// Four kinds of gate on the same two inputs.
module four_gates (
    input  wire logic a_i,    // one bit
    input  wire logic b_i,    // the other
    output      logic and_o,  // both are 1
    output      logic or_o,   // at least one is 1
    output      logic xor_o,  // they differ
    output      logic nand_o  // at least one is 0
);

  assign and_o  = a_i & b_i;
  assign or_o   = a_i | b_i;
  assign xor_o  = a_i ^ b_i;
  assign nand_o = ~(a_i & b_i);

endmodule

`default_nettype wire
