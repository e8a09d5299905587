// One output of a clock manager. The simulator reads the local parameters and drives `tick`.
module swordsim_clock #(
    parameter real Hz = 1.0,
    parameter real ReferenceHz = 0.0,  // the rate of the input at which the output has that rate
    parameter real Degrees = 0.0,  // how late it rises
    parameter real Duty = 0.5  // the share of a period for which it is high
) (
    // verilator lint_off UNUSED
    input  logic reference_i,  // the manager's input; another rate there scales the output
    input  logic run_i,        // the clock starts and stops with a whole pulse
    output logic clk_o         // the clock
);

  localparam int Turn = 72000;
  localparam longint WholeHz = longint'(Hz);
  localparam longint WholeReferenceHz = longint'(ReferenceHz);
  localparam int Rise = (int'(Degrees * Turn / 360.0) % Turn + Turn) % Turn;
  localparam int High = int'(Duty * Turn);
  // verilator lint_on UNUSED

  // verilator lint_off UNDRIVEN
  wire tick;
  // verilator lint_on UNDRIVEN

  assign clk_o = tick;

endmodule
