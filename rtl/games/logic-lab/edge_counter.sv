`default_nettype none

// Four flip-flops and an adder. After 15 comes 0.
module edge_counter (
    input  wire logic       clk_i,   // each rising edge counts
    input  wire logic       rst_ni,  // 0 clears it at once
    output      logic [3:0] count_o  // the edges so far
);

  logic [3:0] count_q = '0;

  always_ff @(posedge clk_i or negedge rst_ni) begin
    if (!rst_ni) count_q <= '0;
    else count_q <= count_q + 1'b1;
  end

  assign count_o = count_q;

endmodule

`default_nettype wire
