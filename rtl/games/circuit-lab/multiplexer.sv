`default_nettype none

// Passes on one of two inputs.
module multiplexer (
    input  wire logic s,  // 0 chooses a, and 1 chooses b
    input  wire logic a,
    input  wire logic b,
    output      logic y
);

  assign y = s ? b : a;

endmodule

`default_nettype wire
