`default_nettype none

// An enable pulse at a steady rate. The period is rounded to whole clocks, two at least.
module ticker #(
    parameter int  ClockHz = 25_000_000,
    parameter real RateHz  = 60.0
) (
    input  wire logic clk_i,      // runs at ClockHz
    input  wire logic restart_i,  // the next tick comes one whole period after this falls
    output      logic tick_o      // high for one clock in each period
);

  localparam int Period = int'(ClockHz / RateHz);
  typedef logic [$clog2(Period)-1:0] count_t;

  count_t left_q = count_t'(Period - 1);

  always_ff @(posedge clk_i) begin
    left_q <= restart_i || tick_o ? count_t'(Period - 1) : left_q - 1'b1;
  end

  assign tick_o = left_q == '0;

endmodule

`default_nettype wire
