`default_nettype none

// The multiplexer as a sum of products: one AND gate for each group of its Karnaugh map.
module gate_multiplexer (
    input  wire logic s,  // 0 chooses a, and 1 chooses b
    input  wire logic a,
    input  wire logic b,
    output      logic y
);

  logic pass_a, pass_b;

  assign pass_a = ~s & a;
  assign pass_b = s & b;
  assign y = pass_a | pass_b;

endmodule

`default_nettype wire
