`default_nettype none

// Counts half seconds, and stops at 15.
module snake_stopwatch #(
    parameter int ClockHz = 10_000
) (
    input  wire logic       clk_i,          // runs at ClockHz
    input  wire logic       run_i,          // low holds it at zero
    output      logic [3:0] half_seconds_o  // since run_i rose
);

  logic tick;

  ticker #(.ClockHz(ClockHz), .RateHz(2)) pace (.clk_i, .restart_i(!run_i), .tick_o(tick));

  logic [3:0] half_seconds_q = '0;

  always_ff @(posedge clk_i) begin
    if (!run_i) half_seconds_q <= '0;
    else if (tick && half_seconds_q != '1) half_seconds_q <= half_seconds_q + 1'b1;
  end

  assign half_seconds_o = half_seconds_q;

endmodule

`default_nettype wire
