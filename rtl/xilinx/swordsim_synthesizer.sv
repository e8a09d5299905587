// The inside of an MMCM or a PLL: one fast oscillator, and a divider for each output.
module swordsim_synthesizer #(
    parameter real InputPeriod = 10.0,  // ns
    parameter real InputDivide = 1.0,
    parameter real Multiply = 1.0,
    parameter real FeedbackPhase = 0.0,  // in degrees, like all phases
    parameter real Divide0 = 1.0, Phase0 = 0.0, Duty0 = 0.5,
    parameter real Divide1 = 1.0, Phase1 = 0.0, Duty1 = 0.5,
    parameter real Divide2 = 1.0, Phase2 = 0.0, Duty2 = 0.5,
    parameter real Divide3 = 1.0, Phase3 = 0.0, Duty3 = 0.5,
    parameter real Divide4 = 1.0, Phase4 = 0.0, Duty4 = 0.5,
    parameter real Divide5 = 1.0, Phase5 = 0.0, Duty5 = 0.5,
    parameter real Divide6 = 1.0, Phase6 = 0.0, Duty6 = 0.5
) (
    input  logic reference_i,  // the input clock
    input  logic reset_i,      // stops the clocks
    output logic locked_o,     // high once the clocks are steady
    output logic feedback_o,   // the input, divided
    output logic clk0_o, clk1_o, clk2_o, clk3_o, clk4_o, clk5_o, clk6_o  // the clocks
);

  localparam real InputHz = 1.0e9 / (InputPeriod > 0.0 ? InputPeriod : 10.0);
  localparam real FeedbackHz = InputHz / InputDivide;
  localparam real FastHz = FeedbackHz * Multiply;
  // The feedback is held in step with the input, so its phase moves all outputs the other way.
  localparam real Early = FeedbackPhase * Multiply;

  logic running;

  swordsim_lock u_lock (.reference_i, .reset_i, .running_o(running), .locked_o);

  swordsim_clock #(FeedbackHz, InputHz) u_feedback (reference_i, running, feedback_o);
  swordsim_clock #(FastHz / Divide0, InputHz, Phase0 - Early / Divide0, Duty0) u_out0 (reference_i, running, clk0_o);
  swordsim_clock #(FastHz / Divide1, InputHz, Phase1 - Early / Divide1, Duty1) u_out1 (reference_i, running, clk1_o);
  swordsim_clock #(FastHz / Divide2, InputHz, Phase2 - Early / Divide2, Duty2) u_out2 (reference_i, running, clk2_o);
  swordsim_clock #(FastHz / Divide3, InputHz, Phase3 - Early / Divide3, Duty3) u_out3 (reference_i, running, clk3_o);
  swordsim_clock #(FastHz / Divide4, InputHz, Phase4 - Early / Divide4, Duty4) u_out4 (reference_i, running, clk4_o);
  swordsim_clock #(FastHz / Divide5, InputHz, Phase5 - Early / Divide5, Duty5) u_out5 (reference_i, running, clk5_o);
  swordsim_clock #(FastHz / Divide6, InputHz, Phase6 - Early / Divide6, Duty6) u_out6 (reference_i, running, clk6_o);

endmodule
