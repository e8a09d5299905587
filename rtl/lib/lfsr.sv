`default_nettype none

// A linear-feedback shift register. It shifts left, and the new bit 0 is the XOR of the taps.
module lfsr #(
    parameter int Width = 32,
    parameter int Taps[4] = '{31, 21, 1, 0},  // bit numbers
    parameter logic [Width-1:0] Seed = 1  // not 0, which it would never leave
) (
    input  wire logic             clk_i,   // clock
    input  wire logic             rst_i,   // back to the seed
    input  wire logic             step_i,  // shift by one bit
    output      logic [Width-1:0] value_o  // the whole register
);

  logic [Width-1:0] value_q = Seed;

  always_ff @(posedge clk_i) begin
    if (rst_i) begin
      value_q <= Seed;
    end else if (step_i) begin
      value_q <= {
        value_q[Width-2:0],
        value_q[Taps[0]] ^ value_q[Taps[1]] ^ value_q[Taps[2]] ^ value_q[Taps[3]]
      };
    end
  end

  assign value_o = value_q;

endmodule

`default_nettype wire
