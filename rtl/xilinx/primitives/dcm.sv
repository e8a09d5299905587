// Xilinx's digital clock managers. The simulator makes each output at the rate that the parameters give.

// The Spartan-3E's, 3A's and 6's.
module DCM_SP #(
    parameter real CLKIN_PERIOD = 10.0,  // ns
    parameter real CLKDV_DIVIDE = 2.0, CLKFX_MULTIPLY = 4.0, CLKFX_DIVIDE = 1.0,
    parameter CLKIN_DIVIDE_BY_2 = "FALSE",
    // The rest changes nothing here.
    parameter CLKOUT_PHASE_SHIFT = "NONE", CLK_FEEDBACK = "1X", DESKEW_ADJUST = "SYSTEM_SYNCHRONOUS",
    parameter DFS_FREQUENCY_MODE = "LOW", DLL_FREQUENCY_MODE = "LOW", DSS_MODE = "NONE", SIM_MODE = "SAFE",
    parameter DUTY_CYCLE_CORRECTION = "TRUE", FACTORY_JF = 16'hc080, PHASE_SHIFT = 0, STARTUP_WAIT = "FALSE"
) (
    output logic CLK0, CLK180,  // the input's rate, and the inverse
    output logic CLK90, CLK270,  // the same, a quarter of a period later
    output logic CLK2X, CLK2X180,  // twice the rate
    output logic CLKDV,  // divided
    output logic CLKFX, CLKFX180,  // multiplied and divided
    output logic LOCKED,  // high unless in reset
    output logic PSDONE,  // low
    output logic [7:0] STATUS,  // zero
    input  logic RST,  // takes LOCKED low; the clocks run on
    input  logic CLKFB, CLKIN, DSSEN, PSCLK, PSEN, PSINCDEC  // not read
);
  localparam real InputHz = 1.0e9 / (CLKIN_PERIOD > 0.0 ? CLKIN_PERIOD : 10.0);
  localparam real BaseHz = 40'(CLKIN_DIVIDE_BY_2) == 40'("TRUE") ? InputHz / 2.0 : InputHz;

  swordsim_clock #(.Hz(longint'(BaseHz))) u_same (.clk_o(CLK0));
  swordsim_clock #(.Hz(longint'(BaseHz * 2.0))) u_double (.clk_o(CLK2X));
  swordsim_clock #(.Hz(longint'(BaseHz / CLKDV_DIVIDE))) u_divided (.clk_o(CLKDV));
  swordsim_clock #(.Hz(longint'(BaseHz * CLKFX_MULTIPLY / CLKFX_DIVIDE))) u_synthesized (.clk_o(CLKFX));

  assign CLK180 = !CLK0;
  assign CLK2X180 = !CLK2X;
  assign CLKFX180 = !CLKFX;
  assign CLK90 = CLK0 ^ CLK2X;
  assign CLK270 = !CLK90;
  assign LOCKED = !RST;
  assign {PSDONE, STATUS} = '0;
endmodule

// The Spartan-3's.
module DCM #(
    parameter real CLKIN_PERIOD = 10.0,  // ns
    parameter real CLKDV_DIVIDE = 2.0, CLKFX_MULTIPLY = 4.0, CLKFX_DIVIDE = 1.0,
    parameter CLKIN_DIVIDE_BY_2 = "FALSE",
    // The rest changes nothing here.
    parameter CLKOUT_PHASE_SHIFT = "NONE", CLK_FEEDBACK = "1X", DESKEW_ADJUST = "SYSTEM_SYNCHRONOUS",
    parameter DFS_FREQUENCY_MODE = "LOW", DLL_FREQUENCY_MODE = "LOW", DSS_MODE = "NONE", SIM_MODE = "SAFE",
    parameter DUTY_CYCLE_CORRECTION = "TRUE", FACTORY_JF = 16'hc080, PHASE_SHIFT = 0, STARTUP_WAIT = "FALSE"
) (
    output logic CLK0, CLK180,  // the input's rate, and the inverse
    output logic CLK90, CLK270,  // the same, a quarter of a period later
    output logic CLK2X, CLK2X180,  // twice the rate
    output logic CLKDV,  // divided
    output logic CLKFX, CLKFX180,  // multiplied and divided
    output logic LOCKED,  // high unless in reset
    output logic PSDONE,  // low
    output logic [7:0] STATUS,  // zero
    input  logic RST,  // takes LOCKED low; the clocks run on
    input  logic CLKFB, CLKIN, DSSEN, PSCLK, PSEN, PSINCDEC  // not read
);
  localparam real InputHz = 1.0e9 / (CLKIN_PERIOD > 0.0 ? CLKIN_PERIOD : 10.0);
  localparam real BaseHz = 40'(CLKIN_DIVIDE_BY_2) == 40'("TRUE") ? InputHz / 2.0 : InputHz;

  swordsim_clock #(.Hz(longint'(BaseHz))) u_same (.clk_o(CLK0));
  swordsim_clock #(.Hz(longint'(BaseHz * 2.0))) u_double (.clk_o(CLK2X));
  swordsim_clock #(.Hz(longint'(BaseHz / CLKDV_DIVIDE))) u_divided (.clk_o(CLKDV));
  swordsim_clock #(.Hz(longint'(BaseHz * CLKFX_MULTIPLY / CLKFX_DIVIDE))) u_synthesized (.clk_o(CLKFX));

  assign CLK180 = !CLK0;
  assign CLK2X180 = !CLK2X;
  assign CLKFX180 = !CLKFX;
  assign CLK90 = CLK0 ^ CLK2X;
  assign CLK270 = !CLK90;
  assign LOCKED = !RST;
  assign {PSDONE, STATUS} = '0;
endmodule
