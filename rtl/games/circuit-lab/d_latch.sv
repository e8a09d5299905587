`default_nettype none

// A D latch is a multiplexer that chooses between a new bit and its own output.
module d_latch (
    input  wire logic open,  // 1 lets d through, and 0 holds q
    input  wire logic d,
    // The loop is the point of this circuit.
    /* verilator lint_off UNOPTFLAT */
    output      logic q
    /* verilator lint_on UNOPTFLAT */
);

  assign q = open ? d : q;

endmodule

`default_nettype wire
