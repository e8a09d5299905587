`default_nettype none

// Hides the chatter of contacts. Each bit is sampled four times in SettleMs, and its output changes
// only when all four samples agree.
module debounce #(
    parameter int ClockHz  = 25_000_000,
    parameter int Width    = 1,
    parameter int SettleMs = 9
) (
    input  wire logic             clk_i,    // runs at ClockHz
    input  wire logic [Width-1:0] noisy_i,  // already synchronized; rests at 0
    output      logic [Width-1:0] steady_o  // follows within 4/3 of SettleMs
);

  logic sample;

  ticker #(
      .ClockHz(ClockHz),
      .RateHz (3000.0 / SettleMs)
  ) pace (
      .clk_i,
      .restart_i(1'b0),
      .tick_o   (sample)
  );

  logic [2:0][Width-1:0] earlier_q = '0;
  logic [Width-1:0] steady_q = '0;

  always_ff @(posedge clk_i) begin
    if (sample) begin
      automatic logic [Width-1:0] all_high = noisy_i & earlier_q[0] & earlier_q[1] & earlier_q[2];
      automatic logic [Width-1:0] any_high = noisy_i | earlier_q[0] | earlier_q[1] | earlier_q[2];
      steady_q  <= all_high | (steady_q & any_high);
      earlier_q <= {earlier_q[1:0], noisy_i};
    end
  end

  assign steady_o = steady_q;

endmodule

`default_nettype wire
