// Xilinx's phase-locked loops. The simulator makes each output at the rate that the parameters give.

// With all ports.
module PLLE2_ADV #(
    parameter real CLKIN1_PERIOD = 10.0,  // ns
    parameter real CLKFBOUT_MULT = 5.0, DIVCLK_DIVIDE = 1.0,
    parameter real CLKOUT0_DIVIDE = 1.0, CLKOUT1_DIVIDE = 1.0, CLKOUT2_DIVIDE = 1.0, CLKOUT3_DIVIDE = 1.0,
    parameter real CLKOUT4_DIVIDE = 1.0, CLKOUT5_DIVIDE = 1.0,
    // The rest changes nothing here.
    parameter real CLKOUT0_PHASE = 0.0, CLKOUT1_PHASE = 0.0, CLKOUT2_PHASE = 0.0, CLKOUT3_PHASE = 0.0,
    parameter real CLKOUT4_PHASE = 0.0, CLKOUT5_PHASE = 0.0, CLKFBOUT_PHASE = 0.0, CLKOUT0_DUTY_CYCLE = 0.5,
    parameter real CLKOUT1_DUTY_CYCLE = 0.5, CLKOUT2_DUTY_CYCLE = 0.5, CLKOUT3_DUTY_CYCLE = 0.5,
    parameter real CLKOUT4_DUTY_CYCLE = 0.5, CLKOUT5_DUTY_CYCLE = 0.5, REF_JITTER1 = 0.01,
    parameter real REF_JITTER2 = 0.01, CLKIN2_PERIOD = 0.0,
    parameter BANDWIDTH = "OPTIMIZED", STARTUP_WAIT = "FALSE", COMPENSATION = "ZHOLD"
) (
    output logic CLKFBOUT,  // the feedback clock
    output logic CLKOUT0, CLKOUT1, CLKOUT2, CLKOUT3, CLKOUT4, CLKOUT5,  // the clocks
    output logic LOCKED,  // high unless in reset
    input  logic RST, PWRDWN,  // takes LOCKED low; the clocks run on
    input  logic CLKFBIN, CLKIN1, CLKIN2, CLKINSEL,  // not read
    input  logic DCLK, DEN, DWE,  // not read
    input  logic [6:0] DADDR,  // not read
    input  logic [15:0] DI,  // not read
    output logic [15:0] DO,  // zero
    output logic DRDY  // low
);
  localparam real FeedbackHz = 1.0e9 / (CLKIN1_PERIOD > 0.0 ? CLKIN1_PERIOD : 10.0) / DIVCLK_DIVIDE;
  localparam real OscillatorHz = FeedbackHz * CLKFBOUT_MULT;

  swordsim_clock #(.Hz(longint'(FeedbackHz))) u_feedback (.clk_o(CLKFBOUT));
  swordsim_clock #(.Hz(longint'(OscillatorHz / CLKOUT0_DIVIDE))) u_out0 (.clk_o(CLKOUT0));
  swordsim_clock #(.Hz(longint'(OscillatorHz / CLKOUT1_DIVIDE))) u_out1 (.clk_o(CLKOUT1));
  swordsim_clock #(.Hz(longint'(OscillatorHz / CLKOUT2_DIVIDE))) u_out2 (.clk_o(CLKOUT2));
  swordsim_clock #(.Hz(longint'(OscillatorHz / CLKOUT3_DIVIDE))) u_out3 (.clk_o(CLKOUT3));
  swordsim_clock #(.Hz(longint'(OscillatorHz / CLKOUT4_DIVIDE))) u_out4 (.clk_o(CLKOUT4));
  swordsim_clock #(.Hz(longint'(OscillatorHz / CLKOUT5_DIVIDE))) u_out5 (.clk_o(CLKOUT5));

  assign LOCKED = !RST && !PWRDWN;
  assign {DO, DRDY} = '0;
endmodule

// Without reconfiguration.
module PLLE2_BASE #(
    parameter real CLKIN1_PERIOD = 10.0,  // ns
    parameter real CLKFBOUT_MULT = 5.0, DIVCLK_DIVIDE = 1.0,
    parameter real CLKOUT0_DIVIDE = 1.0, CLKOUT1_DIVIDE = 1.0, CLKOUT2_DIVIDE = 1.0, CLKOUT3_DIVIDE = 1.0,
    parameter real CLKOUT4_DIVIDE = 1.0, CLKOUT5_DIVIDE = 1.0,
    // The rest changes nothing here.
    parameter real CLKOUT0_PHASE = 0.0, CLKOUT1_PHASE = 0.0, CLKOUT2_PHASE = 0.0, CLKOUT3_PHASE = 0.0,
    parameter real CLKOUT4_PHASE = 0.0, CLKOUT5_PHASE = 0.0, CLKFBOUT_PHASE = 0.0, CLKOUT0_DUTY_CYCLE = 0.5,
    parameter real CLKOUT1_DUTY_CYCLE = 0.5, CLKOUT2_DUTY_CYCLE = 0.5, CLKOUT3_DUTY_CYCLE = 0.5,
    parameter real CLKOUT4_DUTY_CYCLE = 0.5, CLKOUT5_DUTY_CYCLE = 0.5, REF_JITTER1 = 0.01,
    parameter BANDWIDTH = "OPTIMIZED", STARTUP_WAIT = "FALSE"
) (
    output logic CLKFBOUT,  // the feedback clock
    output logic CLKOUT0, CLKOUT1, CLKOUT2, CLKOUT3, CLKOUT4, CLKOUT5,  // the clocks
    output logic LOCKED,  // high unless in reset
    input  logic RST, PWRDWN,  // takes LOCKED low; the clocks run on
    input  logic CLKFBIN, CLKIN1  // not read
);
  localparam real FeedbackHz = 1.0e9 / (CLKIN1_PERIOD > 0.0 ? CLKIN1_PERIOD : 10.0) / DIVCLK_DIVIDE;
  localparam real OscillatorHz = FeedbackHz * CLKFBOUT_MULT;

  swordsim_clock #(.Hz(longint'(FeedbackHz))) u_feedback (.clk_o(CLKFBOUT));
  swordsim_clock #(.Hz(longint'(OscillatorHz / CLKOUT0_DIVIDE))) u_out0 (.clk_o(CLKOUT0));
  swordsim_clock #(.Hz(longint'(OscillatorHz / CLKOUT1_DIVIDE))) u_out1 (.clk_o(CLKOUT1));
  swordsim_clock #(.Hz(longint'(OscillatorHz / CLKOUT2_DIVIDE))) u_out2 (.clk_o(CLKOUT2));
  swordsim_clock #(.Hz(longint'(OscillatorHz / CLKOUT3_DIVIDE))) u_out3 (.clk_o(CLKOUT3));
  swordsim_clock #(.Hz(longint'(OscillatorHz / CLKOUT4_DIVIDE))) u_out4 (.clk_o(CLKOUT4));
  swordsim_clock #(.Hz(longint'(OscillatorHz / CLKOUT5_DIVIDE))) u_out5 (.clk_o(CLKOUT5));

  assign LOCKED = !RST && !PWRDWN;
endmodule

// The Spartan-6's.
module PLL_BASE #(
    parameter real CLKIN_PERIOD = 10.0,  // ns
    parameter real CLKFBOUT_MULT = 1.0, DIVCLK_DIVIDE = 1.0,
    parameter real CLKOUT0_DIVIDE = 1.0, CLKOUT1_DIVIDE = 1.0, CLKOUT2_DIVIDE = 1.0, CLKOUT3_DIVIDE = 1.0,
    parameter real CLKOUT4_DIVIDE = 1.0, CLKOUT5_DIVIDE = 1.0,
    parameter string CLK_FEEDBACK = "CLKFBOUT",  // or "CLKOUT0", whose divider is then in the loop
    // The rest changes nothing here.
    parameter real CLKOUT0_PHASE = 0.0, CLKOUT1_PHASE = 0.0, CLKOUT2_PHASE = 0.0, CLKOUT3_PHASE = 0.0,
    parameter real CLKOUT4_PHASE = 0.0, CLKOUT5_PHASE = 0.0, CLKFBOUT_PHASE = 0.0, CLKOUT0_DUTY_CYCLE = 0.5,
    parameter real CLKOUT1_DUTY_CYCLE = 0.5, CLKOUT2_DUTY_CYCLE = 0.5, CLKOUT3_DUTY_CYCLE = 0.5,
    parameter real CLKOUT4_DUTY_CYCLE = 0.5, CLKOUT5_DUTY_CYCLE = 0.5, REF_JITTER = 0.1,
    parameter BANDWIDTH = "OPTIMIZED", RESET_ON_LOSS_OF_LOCK = "FALSE",
    parameter COMPENSATION = "ZHOLD"
) (
    output logic CLKFBOUT,  // the feedback clock
    output logic CLKOUT0, CLKOUT1, CLKOUT2, CLKOUT3, CLKOUT4, CLKOUT5,  // the clocks
    output logic LOCKED,  // high unless in reset
    input  logic RST,  // takes LOCKED low; the clocks run on
    input  logic CLKFBIN, CLKIN  // not read
);
  localparam real FeedbackHz = 1.0e9 / (CLKIN_PERIOD > 0.0 ? CLKIN_PERIOD : 10.0) / DIVCLK_DIVIDE;
  localparam real OscillatorHz = FeedbackHz * CLKFBOUT_MULT * (CLK_FEEDBACK == "CLKOUT0" ? CLKOUT0_DIVIDE : 1.0);

  swordsim_clock #(.Hz(longint'(FeedbackHz))) u_feedback (.clk_o(CLKFBOUT));
  swordsim_clock #(.Hz(longint'(OscillatorHz / CLKOUT0_DIVIDE))) u_out0 (.clk_o(CLKOUT0));
  swordsim_clock #(.Hz(longint'(OscillatorHz / CLKOUT1_DIVIDE))) u_out1 (.clk_o(CLKOUT1));
  swordsim_clock #(.Hz(longint'(OscillatorHz / CLKOUT2_DIVIDE))) u_out2 (.clk_o(CLKOUT2));
  swordsim_clock #(.Hz(longint'(OscillatorHz / CLKOUT3_DIVIDE))) u_out3 (.clk_o(CLKOUT3));
  swordsim_clock #(.Hz(longint'(OscillatorHz / CLKOUT4_DIVIDE))) u_out4 (.clk_o(CLKOUT4));
  swordsim_clock #(.Hz(longint'(OscillatorHz / CLKOUT5_DIVIDE))) u_out5 (.clk_o(CLKOUT5));

  assign LOCKED = !RST;
endmodule
