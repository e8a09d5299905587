// Xilinx's phase-locked loops. The simulator makes each output as the parameters say.

// With all ports.
module PLLE2_ADV #(
    parameter real CLKIN1_PERIOD = 10.0,  // ns
    parameter real CLKFBOUT_MULT = 5.0, DIVCLK_DIVIDE = 1.0,
    parameter real CLKOUT0_DIVIDE = 1.0, CLKOUT1_DIVIDE = 1.0, CLKOUT2_DIVIDE = 1.0, CLKOUT3_DIVIDE = 1.0,
    parameter real CLKOUT4_DIVIDE = 1.0, CLKOUT5_DIVIDE = 1.0,
    // Of the rest, only the phases and duty cycles count here.
    parameter real CLKOUT0_PHASE = 0.0, CLKOUT1_PHASE = 0.0, CLKOUT2_PHASE = 0.0, CLKOUT3_PHASE = 0.0,
    parameter real CLKOUT4_PHASE = 0.0, CLKOUT5_PHASE = 0.0, CLKFBOUT_PHASE = 0.0, CLKOUT0_DUTY_CYCLE = 0.5,
    parameter real CLKOUT1_DUTY_CYCLE = 0.5, CLKOUT2_DUTY_CYCLE = 0.5, CLKOUT3_DUTY_CYCLE = 0.5,
    parameter real CLKOUT4_DUTY_CYCLE = 0.5, CLKOUT5_DUTY_CYCLE = 0.5, REF_JITTER1 = 0.01,
    parameter real REF_JITTER2 = 0.01, CLKIN2_PERIOD = 0.0,
    parameter BANDWIDTH = "OPTIMIZED", STARTUP_WAIT = "FALSE", COMPENSATION = "ZHOLD"
) (
    output logic CLKFBOUT,  // the feedback clock
    output logic CLKOUT0, CLKOUT1, CLKOUT2, CLKOUT3, CLKOUT4, CLKOUT5,  // the clocks
    output logic LOCKED,  // high once the clocks are steady
    input  logic RST, PWRDWN,  // stops the clocks
    input  logic CLKIN1,  // the input clock
    input  logic CLKFBIN, CLKIN2, CLKINSEL,  // not read
    input  logic DCLK, DEN, DWE,  // not read
    input  logic [6:0] DADDR,  // not read
    input  logic [15:0] DI,  // not read
    output logic [15:0] DO,  // zero
    output logic DRDY  // low
);
  swordsim_synthesizer #(
      .InputPeriod(CLKIN1_PERIOD), .InputDivide(DIVCLK_DIVIDE), .FeedbackPhase(CLKFBOUT_PHASE),
      .Multiply(CLKFBOUT_MULT),
      .Divide0(CLKOUT0_DIVIDE), .Phase0(CLKOUT0_PHASE), .Duty0(CLKOUT0_DUTY_CYCLE),
      .Divide1(CLKOUT1_DIVIDE), .Phase1(CLKOUT1_PHASE), .Duty1(CLKOUT1_DUTY_CYCLE),
      .Divide2(CLKOUT2_DIVIDE), .Phase2(CLKOUT2_PHASE), .Duty2(CLKOUT2_DUTY_CYCLE),
      .Divide3(CLKOUT3_DIVIDE), .Phase3(CLKOUT3_PHASE), .Duty3(CLKOUT3_DUTY_CYCLE),
      .Divide4(CLKOUT4_DIVIDE), .Phase4(CLKOUT4_PHASE), .Duty4(CLKOUT4_DUTY_CYCLE),
      .Divide5(CLKOUT5_DIVIDE), .Phase5(CLKOUT5_PHASE), .Duty5(CLKOUT5_DUTY_CYCLE)
  ) u_clocks (
      .reference_i(CLKIN1), .reset_i(RST || PWRDWN), .locked_o(LOCKED), .feedback_o(CLKFBOUT),
      .clk0_o(CLKOUT0), .clk1_o(CLKOUT1), .clk2_o(CLKOUT2), .clk3_o(CLKOUT3),
      .clk4_o(CLKOUT4), .clk5_o(CLKOUT5), .clk6_o()
  );

  assign {DO, DRDY} = '0;
endmodule

// Without reconfiguration.
module PLLE2_BASE #(
    parameter real CLKIN1_PERIOD = 10.0,  // ns
    parameter real CLKFBOUT_MULT = 5.0, DIVCLK_DIVIDE = 1.0,
    parameter real CLKOUT0_DIVIDE = 1.0, CLKOUT1_DIVIDE = 1.0, CLKOUT2_DIVIDE = 1.0, CLKOUT3_DIVIDE = 1.0,
    parameter real CLKOUT4_DIVIDE = 1.0, CLKOUT5_DIVIDE = 1.0,
    // Of the rest, only the phases and duty cycles count here.
    parameter real CLKOUT0_PHASE = 0.0, CLKOUT1_PHASE = 0.0, CLKOUT2_PHASE = 0.0, CLKOUT3_PHASE = 0.0,
    parameter real CLKOUT4_PHASE = 0.0, CLKOUT5_PHASE = 0.0, CLKFBOUT_PHASE = 0.0, CLKOUT0_DUTY_CYCLE = 0.5,
    parameter real CLKOUT1_DUTY_CYCLE = 0.5, CLKOUT2_DUTY_CYCLE = 0.5, CLKOUT3_DUTY_CYCLE = 0.5,
    parameter real CLKOUT4_DUTY_CYCLE = 0.5, CLKOUT5_DUTY_CYCLE = 0.5, REF_JITTER1 = 0.01,
    parameter BANDWIDTH = "OPTIMIZED", STARTUP_WAIT = "FALSE"
) (
    output logic CLKFBOUT,  // the feedback clock
    output logic CLKOUT0, CLKOUT1, CLKOUT2, CLKOUT3, CLKOUT4, CLKOUT5,  // the clocks
    output logic LOCKED,  // high once the clocks are steady
    input  logic RST, PWRDWN,  // stops the clocks
    input  logic CLKIN1,  // the input clock
    input  logic CLKFBIN  // not read
);
  swordsim_synthesizer #(
      .InputPeriod(CLKIN1_PERIOD), .InputDivide(DIVCLK_DIVIDE), .FeedbackPhase(CLKFBOUT_PHASE),
      .Multiply(CLKFBOUT_MULT),
      .Divide0(CLKOUT0_DIVIDE), .Phase0(CLKOUT0_PHASE), .Duty0(CLKOUT0_DUTY_CYCLE),
      .Divide1(CLKOUT1_DIVIDE), .Phase1(CLKOUT1_PHASE), .Duty1(CLKOUT1_DUTY_CYCLE),
      .Divide2(CLKOUT2_DIVIDE), .Phase2(CLKOUT2_PHASE), .Duty2(CLKOUT2_DUTY_CYCLE),
      .Divide3(CLKOUT3_DIVIDE), .Phase3(CLKOUT3_PHASE), .Duty3(CLKOUT3_DUTY_CYCLE),
      .Divide4(CLKOUT4_DIVIDE), .Phase4(CLKOUT4_PHASE), .Duty4(CLKOUT4_DUTY_CYCLE),
      .Divide5(CLKOUT5_DIVIDE), .Phase5(CLKOUT5_PHASE), .Duty5(CLKOUT5_DUTY_CYCLE)
  ) u_clocks (
      .reference_i(CLKIN1), .reset_i(RST || PWRDWN), .locked_o(LOCKED), .feedback_o(CLKFBOUT),
      .clk0_o(CLKOUT0), .clk1_o(CLKOUT1), .clk2_o(CLKOUT2), .clk3_o(CLKOUT3),
      .clk4_o(CLKOUT4), .clk5_o(CLKOUT5), .clk6_o()
  );
endmodule

// The Spartan-6's.
module PLL_BASE #(
    parameter real CLKIN_PERIOD = 10.0,  // ns
    parameter real CLKFBOUT_MULT = 1.0, DIVCLK_DIVIDE = 1.0,
    parameter real CLKOUT0_DIVIDE = 1.0, CLKOUT1_DIVIDE = 1.0, CLKOUT2_DIVIDE = 1.0, CLKOUT3_DIVIDE = 1.0,
    parameter real CLKOUT4_DIVIDE = 1.0, CLKOUT5_DIVIDE = 1.0,
    parameter CLK_FEEDBACK = "CLKFBOUT",  // or "CLKOUT0", whose divider is then in the loop
    // Of the rest, only the phases and duty cycles count here.
    parameter real CLKOUT0_PHASE = 0.0, CLKOUT1_PHASE = 0.0, CLKOUT2_PHASE = 0.0, CLKOUT3_PHASE = 0.0,
    parameter real CLKOUT4_PHASE = 0.0, CLKOUT5_PHASE = 0.0, CLKFBOUT_PHASE = 0.0, CLKOUT0_DUTY_CYCLE = 0.5,
    parameter real CLKOUT1_DUTY_CYCLE = 0.5, CLKOUT2_DUTY_CYCLE = 0.5, CLKOUT3_DUTY_CYCLE = 0.5,
    parameter real CLKOUT4_DUTY_CYCLE = 0.5, CLKOUT5_DUTY_CYCLE = 0.5, REF_JITTER = 0.1,
    parameter BANDWIDTH = "OPTIMIZED", RESET_ON_LOSS_OF_LOCK = "FALSE",
    parameter COMPENSATION = "ZHOLD"
) (
    output logic CLKFBOUT,  // the feedback clock
    output logic CLKOUT0, CLKOUT1, CLKOUT2, CLKOUT3, CLKOUT4, CLKOUT5,  // the clocks
    output logic LOCKED,  // high once the clocks are steady
    input  logic RST,  // stops the clocks
    input  logic CLKIN,  // the input clock
    input  logic CLKFBIN  // not read
);
  swordsim_synthesizer #(
      .InputPeriod(CLKIN_PERIOD), .InputDivide(DIVCLK_DIVIDE), .FeedbackPhase(CLKFBOUT_PHASE),
      .Multiply(CLKFBOUT_MULT * (CLK_FEEDBACK == "CLKOUT0" ? CLKOUT0_DIVIDE : 1.0)),
      .Divide0(CLKOUT0_DIVIDE), .Phase0(CLKOUT0_PHASE), .Duty0(CLKOUT0_DUTY_CYCLE),
      .Divide1(CLKOUT1_DIVIDE), .Phase1(CLKOUT1_PHASE), .Duty1(CLKOUT1_DUTY_CYCLE),
      .Divide2(CLKOUT2_DIVIDE), .Phase2(CLKOUT2_PHASE), .Duty2(CLKOUT2_DUTY_CYCLE),
      .Divide3(CLKOUT3_DIVIDE), .Phase3(CLKOUT3_PHASE), .Duty3(CLKOUT3_DUTY_CYCLE),
      .Divide4(CLKOUT4_DIVIDE), .Phase4(CLKOUT4_PHASE), .Duty4(CLKOUT4_DUTY_CYCLE),
      .Divide5(CLKOUT5_DIVIDE), .Phase5(CLKOUT5_PHASE), .Duty5(CLKOUT5_DUTY_CYCLE)
  ) u_clocks (
      .reference_i(CLKIN), .reset_i(RST), .locked_o(LOCKED), .feedback_o(CLKFBOUT),
      .clk0_o(CLKOUT0), .clk1_o(CLKOUT1), .clk2_o(CLKOUT2), .clk3_o(CLKOUT3),
      .clk4_o(CLKOUT4), .clk5_o(CLKOUT5), .clk6_o()
  );
endmodule
