`default_nettype none

// Adds three bits. The result, 0 to 3, is {carry_o, sum_o}.
module full_adder (
    input  wire logic a_i,      // one bit
    input  wire logic b_i,      // the other
    input  wire logic carry_i,  // from the column to the right
    output      logic sum_o,    // an odd number of the three is 1
    output      logic carry_o   // two or more are 1
);

  assign sum_o   = a_i ^ b_i ^ carry_i;
  assign carry_o = (a_i & b_i) | (carry_i & (a_i ^ b_i));

endmodule

`default_nettype wire
