`default_nettype none

// Times the snake's steps.
module snake_pace
  import snake_pkg::*;
#(
    parameter int ClockHz = 10_000,
    parameter int StepMs  = 500  // at level EASY
) (
    input  wire logic   clk_i,    // runs at ClockHz
    input  wire logic   run_i,    // the first step comes one whole interval after this rises
    input  wire level_e level_i,  // each level halves the interval
    output      logic   step_o    // high for one clock in each interval
);

  localparam int EasyClocks = ClockHz * StepMs / 1000;
  typedef logic [$clog2(EasyClocks+1)-1:0] count_t;

  count_t count_q = 1;

  always_ff @(posedge clk_i) count_q <= !run_i || step_o ? 1 : count_q + 1'b1;

  assign step_o = run_i && count_q >= count_t'(EasyClocks) >> level_i;

endmodule

`default_nettype wire
