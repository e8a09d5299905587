`default_nettype none

// The flip-flop as it is written in a real design.
module plain_flip_flop (
    input  wire logic clk,  // the rising edge stores d
    input  wire logic d,
    output      logic q = 1'b0
);

  always_ff @(posedge clk) begin
    q <= d;
  end

endmodule

`default_nettype wire
