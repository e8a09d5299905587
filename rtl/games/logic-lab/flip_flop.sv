`default_nettype none

// A D flip-flop: one bit of memory.
module flip_flop (
    input  wire logic clk_i,   // the rising edge stores d_i
    input  wire logic rst_ni,  // 0 clears it at once
    input  wire logic d_i,     // the bit to store
    output      logic q_o      // the stored bit
);

  logic bit_q = 1'b0;

  always_ff @(posedge clk_i or negedge rst_ni) begin
    if (!rst_ni) bit_q <= 1'b0;
    else bit_q <= d_i;
  end

  assign q_o = bit_q;

endmodule

`default_nettype wire
