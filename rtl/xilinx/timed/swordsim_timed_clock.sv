// What takes the place of swordsim_clock in a test bench, where nothing else would make the clock.
module swordsim_timed_clock #(
    parameter real Hz = 1.0,
    parameter real ReferenceHz = 0.0,  // the rate of the input at which the output has that rate
    parameter real Degrees = 0.0,  // how late it rises
    parameter real Duty = 0.5  // the share of a period for which it is high
) (
    input  logic reference_i,  // the manager's input; another rate there scales the output
    input  logic run_i,        // the clock starts and stops with a whole pulse
    output logic clk_o         // the clock
);
  // verilator lint_off BLKSEQ
  timeunit 1ns; timeprecision 1ps;

  localparam real Turns = Degrees / 360.0;

  real last_rise = -1.0;
  real period = 1.0e9 / Hz;
  real next_rise;
  logic level = 1'b0;

  always @(posedge reference_i) begin
    if (last_rise >= 0.0 && ReferenceHz > 0.0 && run_i !== 1'b1) period = ($realtime - last_rise) * ReferenceHz / Hz;
    last_rise = $realtime;
  end

  // Each edge is placed from the start, so that rounding does not add up.
  always begin
    wait (run_i === 1'b1);
    next_rise = $realtime + (Turns - $floor(Turns)) * period;
    #(next_rise - $realtime);
    while (run_i === 1'b1) begin
      level = 1'b1;
      #(Duty * period) level = 1'b0;
      next_rise = next_rise + period;
      #(next_rise - $realtime);
    end
  end

  assign clk_o = level;

  // verilator lint_on BLKSEQ
endmodule
