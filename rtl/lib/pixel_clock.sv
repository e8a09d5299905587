`default_nettype none

// Makes the pixel clock by passing one of every few edges of the board's clock. For one in four, the
// constraint file declares it with create_generated_clock -edges {1 2 9}.
module pixel_clock #(
    parameter int Divisor = 4
) (
    input  wire logic clk_i,  // the board's clock
    output      logic clk_o   // Divisor times slower
);

  logic [Divisor-1:0] turn_q = 1;

  always_ff @(posedge clk_i) turn_q <= {turn_q[Divisor-2:0], turn_q[Divisor-1]};

  slow_clock gate (
      .clk_i,
      .enable_i(turn_q[0]),
      .clk_o
  );

endmodule

`default_nettype wire
