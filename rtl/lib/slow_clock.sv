// Lets chosen edges of a clock through. Logic on clk_o sees what logic on clk_i sees at the same
// edge, so signals cross between the two freely.
module slow_clock (
    input  logic clk_i,     // the fast clock
    input  logic enable_i,  // pass the next rising edge
    output logic clk_o      // the slow clock
);

  BUFGCE buffer (
      .I (clk_i),
      .CE(enable_i),
      .O (clk_o)
  );

endmodule
