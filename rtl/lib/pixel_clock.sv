// Makes the 25 MHz pixel clock by passing every fourth edge of the board's clock. The constraint
// file declares it with create_generated_clock -edges {1 2 9}.
module pixel_clock (
    input  logic clk_i,  // 100 MHz
    output logic clk_o   // 25 MHz
);

  logic [3:0] turn_q = 4'b0001;

  always_ff @(posedge clk_i) turn_q <= {turn_q[2:0], turn_q[3]};

  slow_clock gate (
      .clk_i,
      .enable_i(turn_q[0]),
      .clk_o
  );

endmodule
