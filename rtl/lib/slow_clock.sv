// Lets chosen edges of a clock through. Logic on clk_o sees what logic on clk_i sees at the same
// edge, so signals cross between the two freely, and it costs the simulator nothing in between.
module slow_clock (
    input  logic clk_i,     // the fast clock
    input  logic enable_i,  // pass the next rising edge; never high on two clocks running
    output logic clk_o      // the slow clock
);

`ifdef SYNTHESIS
  BUFGCE buffer (
      .I (clk_i),
      .CE(enable_i),
      .O (clk_o)
  );
`else
  // The assignment blocks, so that the pulse rises before any register has taken its new value.
  logic pulse = 1'b0;
  // verilator lint_off BLKSEQ
  always @(posedge clk_i) pulse = enable_i;
  // verilator lint_on BLKSEQ
  assign clk_o = pulse;
`endif

endmodule
