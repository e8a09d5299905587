`default_nettype none

// A flip-flop made of two latches that are never open together. It shows the idea. In a real design,
// write always_ff, which uses one of the FPGA's own flip-flops.
module master_slave (
    input  wire logic clk,  // the rising edge stores d
    input  wire logic d,
    output      logic q
);

  logic middle;

  d_latch master (.open(~clk), .d(d), .q(middle));
  d_latch slave (.open(clk), .d(middle), .q(q));

endmodule

`default_nettype wire
