`default_nettype none

// Two NOR gates that feed each other remember one bit.
module sr_latch (
    input  wire logic s,  // 1 sets q
    input  wire logic r,  // 1 resets q
    output      logic q
);

  // The loop is the point of this circuit.
  /* verilator lint_off UNOPTFLAT */
  logic not_q;
  /* verilator lint_on UNOPTFLAT */

  assign q = ~(r | not_q);
  assign not_q = ~(s | q);

endmodule

`default_nettype wire
