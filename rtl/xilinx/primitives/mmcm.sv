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
  localparam real InputHz = 1.0e9 / (CLKIN1_PERIOD > 0.0 ? CLKIN1_PERIOD : 10.0);
  localparam real FeedbackHz = InputHz / DIVCLK_DIVIDE;
  localparam real OscillatorHz = FeedbackHz * CLKFBOUT_MULT_F;
  localparam real Divide4 = CLKOUT4_DIVIDE * (40'(CLKOUT4_CASCADE) == 40'("TRUE") ? CLKOUT6_DIVIDE : 1.0);
  // The feedback is held in step with the input, so its phase moves all outputs the other way.
  localparam real EarlyDegrees = CLKFBOUT_PHASE * OscillatorHz / FeedbackHz;

  logic running;

  swordsim_lock u_lock (.reference_i(CLKIN1), .reset_i(RST || PWRDWN), .running_o(running), .locked_o(LOCKED));

  swordsim_clock #(FeedbackHz, InputHz) u_feedback (CLKIN1, running, CLKFBOUT);
  swordsim_clock #(OscillatorHz / CLKOUT0_DIVIDE_F, InputHz, CLKOUT0_PHASE - EarlyDegrees / CLKOUT0_DIVIDE_F,
                   CLKOUT0_DUTY_CYCLE) u_out0 (CLKIN1, running, CLKOUT0);
  swordsim_clock #(OscillatorHz / CLKOUT1_DIVIDE, InputHz, CLKOUT1_PHASE - EarlyDegrees / CLKOUT1_DIVIDE,
                   CLKOUT1_DUTY_CYCLE) u_out1 (CLKIN1, running, CLKOUT1);
  swordsim_clock #(OscillatorHz / CLKOUT2_DIVIDE, InputHz, CLKOUT2_PHASE - EarlyDegrees / CLKOUT2_DIVIDE,
                   CLKOUT2_DUTY_CYCLE) u_out2 (CLKIN1, running, CLKOUT2);
  swordsim_clock #(OscillatorHz / CLKOUT3_DIVIDE, InputHz, CLKOUT3_PHASE - EarlyDegrees / CLKOUT3_DIVIDE,
                   CLKOUT3_DUTY_CYCLE) u_out3 (CLKIN1, running, CLKOUT3);
  swordsim_clock #(OscillatorHz / Divide4, InputHz, CLKOUT4_PHASE - EarlyDegrees / Divide4,
                   CLKOUT4_DUTY_CYCLE) u_out4 (CLKIN1, running, CLKOUT4);
  swordsim_clock #(OscillatorHz / CLKOUT5_DIVIDE, InputHz, CLKOUT5_PHASE - EarlyDegrees / CLKOUT5_DIVIDE,
                   CLKOUT5_DUTY_CYCLE) u_out5 (CLKIN1, running, CLKOUT5);
  swordsim_clock #(OscillatorHz / CLKOUT6_DIVIDE, InputHz, CLKOUT6_PHASE - EarlyDegrees / CLKOUT6_DIVIDE,
                   CLKOUT6_DUTY_CYCLE) u_out6 (CLKIN1, running, CLKOUT6);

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
  localparam real InputHz = 1.0e9 / (CLKIN1_PERIOD > 0.0 ? CLKIN1_PERIOD : 10.0);
  localparam real FeedbackHz = InputHz / DIVCLK_DIVIDE;
  localparam real OscillatorHz = FeedbackHz * CLKFBOUT_MULT_F;
  localparam real Divide4 = CLKOUT4_DIVIDE * (40'(CLKOUT4_CASCADE) == 40'("TRUE") ? CLKOUT6_DIVIDE : 1.0);
  // The feedback is held in step with the input, so its phase moves all outputs the other way.
  localparam real EarlyDegrees = CLKFBOUT_PHASE * OscillatorHz / FeedbackHz;

  logic running;

  swordsim_lock u_lock (.reference_i(CLKIN1), .reset_i(RST || PWRDWN), .running_o(running), .locked_o(LOCKED));

  swordsim_clock #(FeedbackHz, InputHz) u_feedback (CLKIN1, running, CLKFBOUT);
  swordsim_clock #(OscillatorHz / CLKOUT0_DIVIDE_F, InputHz, CLKOUT0_PHASE - EarlyDegrees / CLKOUT0_DIVIDE_F,
                   CLKOUT0_DUTY_CYCLE) u_out0 (CLKIN1, running, CLKOUT0);
  swordsim_clock #(OscillatorHz / CLKOUT1_DIVIDE, InputHz, CLKOUT1_PHASE - EarlyDegrees / CLKOUT1_DIVIDE,
                   CLKOUT1_DUTY_CYCLE) u_out1 (CLKIN1, running, CLKOUT1);
  swordsim_clock #(OscillatorHz / CLKOUT2_DIVIDE, InputHz, CLKOUT2_PHASE - EarlyDegrees / CLKOUT2_DIVIDE,
                   CLKOUT2_DUTY_CYCLE) u_out2 (CLKIN1, running, CLKOUT2);
  swordsim_clock #(OscillatorHz / CLKOUT3_DIVIDE, InputHz, CLKOUT3_PHASE - EarlyDegrees / CLKOUT3_DIVIDE,
                   CLKOUT3_DUTY_CYCLE) u_out3 (CLKIN1, running, CLKOUT3);
  swordsim_clock #(OscillatorHz / Divide4, InputHz, CLKOUT4_PHASE - EarlyDegrees / Divide4,
                   CLKOUT4_DUTY_CYCLE) u_out4 (CLKIN1, running, CLKOUT4);
  swordsim_clock #(OscillatorHz / CLKOUT5_DIVIDE, InputHz, CLKOUT5_PHASE - EarlyDegrees / CLKOUT5_DIVIDE,
                   CLKOUT5_DUTY_CYCLE) u_out5 (CLKIN1, running, CLKOUT5);
  swordsim_clock #(OscillatorHz / CLKOUT6_DIVIDE, InputHz, CLKOUT6_PHASE - EarlyDegrees / CLKOUT6_DIVIDE,
                   CLKOUT6_DUTY_CYCLE) u_out6 (CLKIN1, running, CLKOUT6);

  assign CLKFBOUTB = !CLKFBOUT;
  assign CLKOUT0B = !CLKOUT0;
  assign CLKOUT1B = !CLKOUT1;
  assign CLKOUT2B = !CLKOUT2;
  assign CLKOUT3B = !CLKOUT3;
endmodule
