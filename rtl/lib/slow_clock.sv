`default_nettype none

// Lets chosen edges of a clock through. Logic on clk_o sees what logic on clk_i sees at the same
// edge, so signals cross between the two freely.
module slow_clock (
    input  wire logic clk_i,     // the fast clock
    input  wire logic enable_i,  // pass the next rising edge
    output      logic clk_o      // the slow clock
);

  BUFGCE buffer (
      .I (clk_i),
      .CE(enable_i),
      .O (clk_o)
  );

endmodule

`default_nettype wire
