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
  localparam real InputHz = 1.0e9 / (CLKIN1_PERIOD > 0.0 ? CLKIN1_PERIOD : 10.0);
  localparam real FeedbackHz = InputHz / DIVCLK_DIVIDE;
  localparam real OscillatorHz = FeedbackHz * CLKFBOUT_MULT;
  // The feedback is held in step with the input, so its phase moves all outputs the other way.
  localparam real EarlyDegrees = CLKFBOUT_PHASE * OscillatorHz / FeedbackHz;

  logic running;

  swordsim_lock u_lock (.reference_i(CLKIN1), .reset_i(RST || PWRDWN), .running_o(running), .locked_o(LOCKED));

  swordsim_clock #(FeedbackHz, InputHz) u_feedback (CLKIN1, running, CLKFBOUT);
  swordsim_clock #(OscillatorHz / CLKOUT0_DIVIDE, InputHz, CLKOUT0_PHASE - EarlyDegrees / CLKOUT0_DIVIDE,
                   CLKOUT0_DUTY_CYCLE) u_out0 (CLKIN1, running, CLKOUT0);
  swordsim_clock #(OscillatorHz / CLKOUT1_DIVIDE, InputHz, CLKOUT1_PHASE - EarlyDegrees / CLKOUT1_DIVIDE,
                   CLKOUT1_DUTY_CYCLE) u_out1 (CLKIN1, running, CLKOUT1);
  swordsim_clock #(OscillatorHz / CLKOUT2_DIVIDE, InputHz, CLKOUT2_PHASE - EarlyDegrees / CLKOUT2_DIVIDE,
                   CLKOUT2_DUTY_CYCLE) u_out2 (CLKIN1, running, CLKOUT2);
  swordsim_clock #(OscillatorHz / CLKOUT3_DIVIDE, InputHz, CLKOUT3_PHASE - EarlyDegrees / CLKOUT3_DIVIDE,
                   CLKOUT3_DUTY_CYCLE) u_out3 (CLKIN1, running, CLKOUT3);
  swordsim_clock #(OscillatorHz / CLKOUT4_DIVIDE, InputHz, CLKOUT4_PHASE - EarlyDegrees / CLKOUT4_DIVIDE,
                   CLKOUT4_DUTY_CYCLE) u_out4 (CLKIN1, running, CLKOUT4);
  swordsim_clock #(OscillatorHz / CLKOUT5_DIVIDE, InputHz, CLKOUT5_PHASE - EarlyDegrees / CLKOUT5_DIVIDE,
                   CLKOUT5_DUTY_CYCLE) u_out5 (CLKIN1, running, CLKOUT5);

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
  localparam real InputHz = 1.0e9 / (CLKIN1_PERIOD > 0.0 ? CLKIN1_PERIOD : 10.0);
  localparam real FeedbackHz = InputHz / DIVCLK_DIVIDE;
  localparam real OscillatorHz = FeedbackHz * CLKFBOUT_MULT;
  // The feedback is held in step with the input, so its phase moves all outputs the other way.
  localparam real EarlyDegrees = CLKFBOUT_PHASE * OscillatorHz / FeedbackHz;

  logic running;

  swordsim_lock u_lock (.reference_i(CLKIN1), .reset_i(RST || PWRDWN), .running_o(running), .locked_o(LOCKED));

  swordsim_clock #(FeedbackHz, InputHz) u_feedback (CLKIN1, running, CLKFBOUT);
  swordsim_clock #(OscillatorHz / CLKOUT0_DIVIDE, InputHz, CLKOUT0_PHASE - EarlyDegrees / CLKOUT0_DIVIDE,
                   CLKOUT0_DUTY_CYCLE) u_out0 (CLKIN1, running, CLKOUT0);
  swordsim_clock #(OscillatorHz / CLKOUT1_DIVIDE, InputHz, CLKOUT1_PHASE - EarlyDegrees / CLKOUT1_DIVIDE,
                   CLKOUT1_DUTY_CYCLE) u_out1 (CLKIN1, running, CLKOUT1);
  swordsim_clock #(OscillatorHz / CLKOUT2_DIVIDE, InputHz, CLKOUT2_PHASE - EarlyDegrees / CLKOUT2_DIVIDE,
                   CLKOUT2_DUTY_CYCLE) u_out2 (CLKIN1, running, CLKOUT2);
  swordsim_clock #(OscillatorHz / CLKOUT3_DIVIDE, InputHz, CLKOUT3_PHASE - EarlyDegrees / CLKOUT3_DIVIDE,
                   CLKOUT3_DUTY_CYCLE) u_out3 (CLKIN1, running, CLKOUT3);
  swordsim_clock #(OscillatorHz / CLKOUT4_DIVIDE, InputHz, CLKOUT4_PHASE - EarlyDegrees / CLKOUT4_DIVIDE,
                   CLKOUT4_DUTY_CYCLE) u_out4 (CLKIN1, running, CLKOUT4);
  swordsim_clock #(OscillatorHz / CLKOUT5_DIVIDE, InputHz, CLKOUT5_PHASE - EarlyDegrees / CLKOUT5_DIVIDE,
                   CLKOUT5_DUTY_CYCLE) u_out5 (CLKIN1, running, CLKOUT5);
endmodule

// The Spartan-6's.
module PLL_BASE #(
    parameter real CLKIN_PERIOD = 10.0,  // ns
    parameter real CLKFBOUT_MULT = 1.0, DIVCLK_DIVIDE = 1.0,
    parameter real CLKOUT0_DIVIDE = 1.0, CLKOUT1_DIVIDE = 1.0, CLKOUT2_DIVIDE = 1.0, CLKOUT3_DIVIDE = 1.0,
    parameter real CLKOUT4_DIVIDE = 1.0, CLKOUT5_DIVIDE = 1.0,
    parameter string CLK_FEEDBACK = "CLKFBOUT",  // or "CLKOUT0", whose divider is then in the loop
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
  localparam real InputHz = 1.0e9 / (CLKIN_PERIOD > 0.0 ? CLKIN_PERIOD : 10.0);
  localparam real FeedbackHz = InputHz / DIVCLK_DIVIDE;
  localparam real OscillatorHz = FeedbackHz * CLKFBOUT_MULT * (CLK_FEEDBACK == "CLKOUT0" ? CLKOUT0_DIVIDE : 1.0);
  // The feedback is held in step with the input, so its phase moves all outputs the other way.
  localparam real EarlyDegrees = CLKFBOUT_PHASE * OscillatorHz / FeedbackHz;

  logic running;

  swordsim_lock u_lock (.reference_i(CLKIN), .reset_i(RST), .running_o(running), .locked_o(LOCKED));

  swordsim_clock #(FeedbackHz, InputHz) u_feedback (CLKIN, running, CLKFBOUT);
  swordsim_clock #(OscillatorHz / CLKOUT0_DIVIDE, InputHz, CLKOUT0_PHASE - EarlyDegrees / CLKOUT0_DIVIDE,
                   CLKOUT0_DUTY_CYCLE) u_out0 (CLKIN, running, CLKOUT0);
  swordsim_clock #(OscillatorHz / CLKOUT1_DIVIDE, InputHz, CLKOUT1_PHASE - EarlyDegrees / CLKOUT1_DIVIDE,
                   CLKOUT1_DUTY_CYCLE) u_out1 (CLKIN, running, CLKOUT1);
  swordsim_clock #(OscillatorHz / CLKOUT2_DIVIDE, InputHz, CLKOUT2_PHASE - EarlyDegrees / CLKOUT2_DIVIDE,
                   CLKOUT2_DUTY_CYCLE) u_out2 (CLKIN, running, CLKOUT2);
  swordsim_clock #(OscillatorHz / CLKOUT3_DIVIDE, InputHz, CLKOUT3_PHASE - EarlyDegrees / CLKOUT3_DIVIDE,
                   CLKOUT3_DUTY_CYCLE) u_out3 (CLKIN, running, CLKOUT3);
  swordsim_clock #(OscillatorHz / CLKOUT4_DIVIDE, InputHz, CLKOUT4_PHASE - EarlyDegrees / CLKOUT4_DIVIDE,
                   CLKOUT4_DUTY_CYCLE) u_out4 (CLKIN, running, CLKOUT4);
  swordsim_clock #(OscillatorHz / CLKOUT5_DIVIDE, InputHz, CLKOUT5_PHASE - EarlyDegrees / CLKOUT5_DIVIDE,
                   CLKOUT5_DUTY_CYCLE) u_out5 (CLKIN, running, CLKOUT5);
endmodule
