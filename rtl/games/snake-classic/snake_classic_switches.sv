`default_nettype none

// Steers with four switches. Flipping one either way counts as a press, so a turn takes one move.
module snake_classic_switches
  import snake_pkg::*;
#(
    parameter int ClockHz = 10_000
) (
    input  wire logic          clk_i,        // runs at ClockHz
    input  wire logic    [3:0] switches_ni,  // left, up, down, right; 0 is on
    output      arrows_t       arrows_o      // high for one clock
);

  logic [3:0] on, steady, flipped;
  logic [3:0] before_q = '0;
  logic settled;
  logic listening_q = 1'b0;

  synchronizer #(.Width(4)) switch_sync (.clk_i, .async_i(~switches_ni), .sync_o(on));

  debounce #(.ClockHz(ClockHz), .Width(4)) contacts (.clk_i, .noisy_i(on), .steady_o(steady));

  // A switch that is on at power-on has not been flipped.
  ticker #(.ClockHz(ClockHz), .RateHz(50)) start_up (.clk_i, .restart_i(1'b0), .tick_o(settled));

  always_ff @(posedge clk_i) begin
    before_q <= steady;
    if (settled) listening_q <= 1'b1;
  end

  assign flipped  = listening_q ? steady ^ before_q : '0;
  assign arrows_o = '{left: flipped[3], up: flipped[2], down: flipped[1], right: flipped[0]};

endmodule

`default_nettype wire
