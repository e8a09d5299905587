`default_nettype none

// Four LFSRs, mixed. They run on the title screen too, so the moment of the start picks the course.
module gravity_noise (
    input  wire logic        clk_i,   // line clock
    input  wire logic        rst_i,   // back to the seeds
    output      logic [63:0] noise_o  // random bits
);

  logic [31:0] a, b, c;
  logic [23:0] d;

  lfsr #(
      .Taps('{31, 21, 1, 0}),
      .Seed(32'h6B1D_C4A7)
  ) lfsr_a (.clk_i, .rst_i, .step_i(1'b1), .value_o(a));

  lfsr #(
      .Taps('{31, 27, 5, 3}),
      .Seed(32'h93E5_0F2C)
  ) lfsr_b (.clk_i, .rst_i, .step_i(1'b1), .value_o(b));

  lfsr #(
      .Taps('{31, 25, 7, 2}),
      .Seed(32'h2C78_B95E)
  ) lfsr_c (.clk_i, .rst_i, .step_i(1'b1), .value_o(c));

  lfsr #(
      .Width(24),
      .Taps ('{23, 18, 12, 6}),
      .Seed (24'hD1_4A63)
  ) lfsr_d (.clk_i, .rst_i, .step_i(1'b1), .value_o(d));

  assign noise_o = {a ^ c, b ^ {d[7:0], d}};

endmodule

`default_nettype wire
