// Xilinx's mixed-mode clock managers. The simulator makes each output as the parameters say.

// With all ports.
module MMCME2_ADV #(
    parameter real CLKIN1_PERIOD = 10.0,  // ns
    parameter real CLKFBOUT_MULT_F = 5.0, DIVCLK_DIVIDE = 1.0,
    parameter real CLKOUT0_DIVIDE_F = 1.0, CLKOUT1_DIVIDE = 1.0, CLKOUT2_DIVIDE = 1.0, CLKOUT3_DIVIDE = 1.0,
    parameter real CLKOUT4_DIVIDE = 1.0, CLKOUT5_DIVIDE = 1.0, CLKOUT6_DIVIDE = 1.0,
    parameter CLKOUT4_CASCADE = "FALSE",  // output 4 is also divided by output 6's divider
    // Of the rest, only the phases and duty cycles count here.
    parameter real CLKOUT0_PHASE = 0.0, CLKOUT1_PHASE = 0.0, CLKOUT2_PHASE = 0.0, CLKOUT3_PHASE = 0.0,
    parameter real CLKOUT4_PHASE = 0.0, CLKOUT5_PHASE = 0.0, CLKOUT6_PHASE = 0.0, CLKFBOUT_PHASE = 0.0,
    parameter real CLKOUT0_DUTY_CYCLE = 0.5, CLKOUT1_DUTY_CYCLE = 0.5, CLKOUT2_DUTY_CYCLE = 0.5,
    parameter real CLKOUT3_DUTY_CYCLE = 0.5, CLKOUT4_DUTY_CYCLE = 0.5, CLKOUT5_DUTY_CYCLE = 0.5,
    parameter real CLKOUT6_DUTY_CYCLE = 0.5, REF_JITTER1 = 0.01, REF_JITTER2 = 0.01, CLKIN2_PERIOD = 0.0,
    parameter BANDWIDTH = "OPTIMIZED", STARTUP_WAIT = "FALSE", COMPENSATION = "ZHOLD",
    parameter CLKFBOUT_USE_FINE_PS = "FALSE", CLKOUT0_USE_FINE_PS = "FALSE", CLKOUT1_USE_FINE_PS = "FALSE",
    parameter CLKOUT2_USE_FINE_PS = "FALSE", CLKOUT3_USE_FINE_PS = "FALSE", CLKOUT4_USE_FINE_PS = "FALSE",
    parameter CLKOUT5_USE_FINE_PS = "FALSE", CLKOUT6_USE_FINE_PS = "FALSE", SS_EN = "FALSE",
    parameter SS_MODE = "CENTER_HIGH", SS_MOD_PERIOD = 10000
) (
    output logic CLKFBOUT, CLKFBOUTB,  // the feedback clock
    output logic CLKOUT0, CLKOUT1, CLKOUT2, CLKOUT3, CLKOUT4, CLKOUT5, CLKOUT6,  // the clocks
    output logic CLKOUT0B, CLKOUT1B, CLKOUT2B, CLKOUT3B,  // their inverses
    output logic LOCKED,  // high once the clocks are steady
    input  logic RST, PWRDWN,  // stops the clocks
    input  logic CLKIN1,  // the input clock
    input  logic CLKFBIN, CLKIN2, CLKINSEL,  // not read
    input  logic DCLK, DEN, DWE, PSCLK, PSEN, PSINCDEC,  // not read
    input  logic [6:0] DADDR,  // not read
    input  logic [15:0] DI,  // not read
    output logic [15:0] DO,  // zero
    output logic DRDY, PSDONE, CLKINSTOPPED, CLKFBSTOPPED  // low
);
  localparam real Divide4 = CLKOUT4_DIVIDE * (CLKOUT4_CASCADE == "TRUE" ? CLKOUT6_DIVIDE : 1.0);

  swordsim_synthesizer #(
      .InputPeriod(CLKIN1_PERIOD), .InputDivide(DIVCLK_DIVIDE), .FeedbackPhase(CLKFBOUT_PHASE),
      .Multiply(CLKFBOUT_MULT_F),
      .Divide0(CLKOUT0_DIVIDE_F), .Phase0(CLKOUT0_PHASE), .Duty0(CLKOUT0_DUTY_CYCLE),
      .Divide1(CLKOUT1_DIVIDE), .Phase1(CLKOUT1_PHASE), .Duty1(CLKOUT1_DUTY_CYCLE),
      .Divide2(CLKOUT2_DIVIDE), .Phase2(CLKOUT2_PHASE), .Duty2(CLKOUT2_DUTY_CYCLE),
      .Divide3(CLKOUT3_DIVIDE), .Phase3(CLKOUT3_PHASE), .Duty3(CLKOUT3_DUTY_CYCLE),
      .Divide4(Divide4), .Phase4(CLKOUT4_PHASE), .Duty4(CLKOUT4_DUTY_CYCLE),
      .Divide5(CLKOUT5_DIVIDE), .Phase5(CLKOUT5_PHASE), .Duty5(CLKOUT5_DUTY_CYCLE),
      .Divide6(CLKOUT6_DIVIDE), .Phase6(CLKOUT6_PHASE), .Duty6(CLKOUT6_DUTY_CYCLE)
  ) u_clocks (
      .reference_i(CLKIN1), .reset_i(RST || PWRDWN), .locked_o(LOCKED), .feedback_o(CLKFBOUT),
      .clk0_o(CLKOUT0), .clk1_o(CLKOUT1), .clk2_o(CLKOUT2), .clk3_o(CLKOUT3),
      .clk4_o(CLKOUT4), .clk5_o(CLKOUT5), .clk6_o(CLKOUT6)
  );

  assign CLKFBOUTB = !CLKFBOUT;
  assign CLKOUT0B = !CLKOUT0;
  assign CLKOUT1B = !CLKOUT1;
  assign CLKOUT2B = !CLKOUT2;
  assign CLKOUT3B = !CLKOUT3;
  assign {DO, DRDY, PSDONE, CLKINSTOPPED, CLKFBSTOPPED} = '0;
endmodule

// Without reconfiguration.
module MMCME2_BASE #(
    parameter real CLKIN1_PERIOD = 10.0,  // ns
    parameter real CLKFBOUT_MULT_F = 5.0, DIVCLK_DIVIDE = 1.0,
    parameter real CLKOUT0_DIVIDE_F = 1.0, CLKOUT1_DIVIDE = 1.0, CLKOUT2_DIVIDE = 1.0, CLKOUT3_DIVIDE = 1.0,
    parameter real CLKOUT4_DIVIDE = 1.0, CLKOUT5_DIVIDE = 1.0, CLKOUT6_DIVIDE = 1.0,
    parameter CLKOUT4_CASCADE = "FALSE",  // output 4 is also divided by output 6's divider
    // Of the rest, only the phases and duty cycles count here.
    parameter real CLKOUT0_PHASE = 0.0, CLKOUT1_PHASE = 0.0, CLKOUT2_PHASE = 0.0, CLKOUT3_PHASE = 0.0,
    parameter real CLKOUT4_PHASE = 0.0, CLKOUT5_PHASE = 0.0, CLKOUT6_PHASE = 0.0, CLKFBOUT_PHASE = 0.0,
    parameter real CLKOUT0_DUTY_CYCLE = 0.5, CLKOUT1_DUTY_CYCLE = 0.5, CLKOUT2_DUTY_CYCLE = 0.5,
    parameter real CLKOUT3_DUTY_CYCLE = 0.5, CLKOUT4_DUTY_CYCLE = 0.5, CLKOUT5_DUTY_CYCLE = 0.5,
    parameter real CLKOUT6_DUTY_CYCLE = 0.5, REF_JITTER1 = 0.01,
    parameter BANDWIDTH = "OPTIMIZED", STARTUP_WAIT = "FALSE"
) (
    output logic CLKFBOUT, CLKFBOUTB,  // the feedback clock
    output logic CLKOUT0, CLKOUT1, CLKOUT2, CLKOUT3, CLKOUT4, CLKOUT5, CLKOUT6,  // the clocks
    output logic CLKOUT0B, CLKOUT1B, CLKOUT2B, CLKOUT3B,  // their inverses
    output logic LOCKED,  // high once the clocks are steady
    input  logic RST, PWRDWN,  // stops the clocks
    input  logic CLKIN1,  // the input clock
    input  logic CLKFBIN  // not read
);
  localparam real Divide4 = CLKOUT4_DIVIDE * (CLKOUT4_CASCADE == "TRUE" ? CLKOUT6_DIVIDE : 1.0);

  swordsim_synthesizer #(
      .InputPeriod(CLKIN1_PERIOD), .InputDivide(DIVCLK_DIVIDE), .FeedbackPhase(CLKFBOUT_PHASE),
      .Multiply(CLKFBOUT_MULT_F),
      .Divide0(CLKOUT0_DIVIDE_F), .Phase0(CLKOUT0_PHASE), .Duty0(CLKOUT0_DUTY_CYCLE),
      .Divide1(CLKOUT1_DIVIDE), .Phase1(CLKOUT1_PHASE), .Duty1(CLKOUT1_DUTY_CYCLE),
      .Divide2(CLKOUT2_DIVIDE), .Phase2(CLKOUT2_PHASE), .Duty2(CLKOUT2_DUTY_CYCLE),
      .Divide3(CLKOUT3_DIVIDE), .Phase3(CLKOUT3_PHASE), .Duty3(CLKOUT3_DUTY_CYCLE),
      .Divide4(Divide4), .Phase4(CLKOUT4_PHASE), .Duty4(CLKOUT4_DUTY_CYCLE),
      .Divide5(CLKOUT5_DIVIDE), .Phase5(CLKOUT5_PHASE), .Duty5(CLKOUT5_DUTY_CYCLE),
      .Divide6(CLKOUT6_DIVIDE), .Phase6(CLKOUT6_PHASE), .Duty6(CLKOUT6_DUTY_CYCLE)
  ) u_clocks (
      .reference_i(CLKIN1), .reset_i(RST || PWRDWN), .locked_o(LOCKED), .feedback_o(CLKFBOUT),
      .clk0_o(CLKOUT0), .clk1_o(CLKOUT1), .clk2_o(CLKOUT2), .clk3_o(CLKOUT3),
      .clk4_o(CLKOUT4), .clk5_o(CLKOUT5), .clk6_o(CLKOUT6)
  );

  assign CLKFBOUTB = !CLKFBOUT;
  assign CLKOUT0B = !CLKOUT0;
  assign CLKOUT1B = !CLKOUT1;
  assign CLKOUT2B = !CLKOUT2;
  assign CLKOUT3B = !CLKOUT3;
endmodule
