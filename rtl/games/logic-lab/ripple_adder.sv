`default_nettype none

// Adds two 4-bit numbers as on paper: each column hands its carry to the next.
module ripple_adder (
    input  wire logic [3:0] x_i,     // one number
    input  wire logic [3:0] y_i,     // the other
    output      logic [4:0] total_o  // the top bit is the last carry
);

  logic c1, c2, c3;

  full_adder ones   (.a_i(x_i[0]), .b_i(y_i[0]), .carry_i('0), .sum_o(total_o[0]), .carry_o(c1));
  full_adder twos   (.a_i(x_i[1]), .b_i(y_i[1]), .carry_i(c1), .sum_o(total_o[1]), .carry_o(c2));
  full_adder fours  (.a_i(x_i[2]), .b_i(y_i[2]), .carry_i(c2), .sum_o(total_o[2]), .carry_o(c3));
  full_adder eights (.a_i(x_i[3]), .b_i(y_i[3]), .carry_i(c3), .sum_o(total_o[3]), .carry_o(total_o[4]));

endmodule

`default_nettype wire
