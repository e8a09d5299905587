// Xilinx's digital clock managers. The simulator makes each output as the parameters say.

// The Spartan-3E's, 3A's and 6's. The Spartan-3's DCM is the same.
module DCM_SP #(
    parameter real CLKIN_PERIOD = 10.0,  // ns
    parameter real CLKDV_DIVIDE = 2.0, CLKFX_MULTIPLY = 4.0, CLKFX_DIVIDE = 1.0,
    parameter CLKIN_DIVIDE_BY_2 = "FALSE",
    // Of the rest, only a fixed phase shift counts here.
    parameter CLKOUT_PHASE_SHIFT = "NONE", CLK_FEEDBACK = "1X", DESKEW_ADJUST = "SYSTEM_SYNCHRONOUS",
    parameter DFS_FREQUENCY_MODE = "LOW", DLL_FREQUENCY_MODE = "LOW", DSS_MODE = "NONE", SIM_MODE = "SAFE",
    parameter DUTY_CYCLE_CORRECTION = "TRUE", FACTORY_JF = 16'hc080, PHASE_SHIFT = 0, STARTUP_WAIT = "FALSE"
) (
    output logic CLK0, CLK180,  // the input's rate, and the inverse
    output logic CLK90, CLK270,  // the same, a quarter of a period later
    output logic CLK2X, CLK2X180,  // twice the rate
    output logic CLKDV,  // divided
    output logic CLKFX, CLKFX180,  // multiplied and divided
    output logic LOCKED,  // high once the clocks are steady
    output logic PSDONE,  // low
    output logic [7:0] STATUS,  // zero
    input  logic RST,  // stops the clocks
    input  logic CLKIN,  // the input clock
    input  logic CLKFB, DSSEN, PSCLK, PSEN, PSINCDEC  // not read
);
  localparam real InputHz = 1.0e9 / (CLKIN_PERIOD > 0.0 ? CLKIN_PERIOD : 10.0);
  localparam real BaseHz = CLKIN_DIVIDE_BY_2 == "TRUE" ? InputHz / 2.0 : InputHz;
  localparam real Multiple = 1.0 * CLKFX_MULTIPLY / CLKFX_DIVIDE;
  localparam real Degrees = CLKOUT_PHASE_SHIFT == "NONE" ? 0.0 : PHASE_SHIFT * 360.0 / 256.0;

  logic running;

  swordsim_lock u_lock (.reference_i(CLKIN), .reset_i(RST), .running_o(running), .locked_o(LOCKED));

  swordsim_clock #(BaseHz, InputHz, Degrees) u_same (CLKIN, running, CLK0);
  swordsim_clock #(BaseHz, InputHz, Degrees + 90.0) u_later (CLKIN, running, CLK90);
  swordsim_clock #(BaseHz * 2.0, InputHz, Degrees * 2.0) u_double (CLKIN, running, CLK2X);
  swordsim_clock #(BaseHz / CLKDV_DIVIDE, InputHz, Degrees / CLKDV_DIVIDE) u_divided (CLKIN, running, CLKDV);
  swordsim_clock #(BaseHz * Multiple, InputHz, Degrees * Multiple) u_synthesized (CLKIN, running, CLKFX);

  assign CLK180 = !CLK0;
  assign CLK2X180 = !CLK2X;
  assign CLKFX180 = !CLKFX;
  assign CLK270 = !CLK90;
  assign {PSDONE, STATUS} = '0;
endmodule
