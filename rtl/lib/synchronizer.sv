`default_nettype none

// Two flip-flops in a row, which give an input that changed on the clock edge time to settle.
module synchronizer #(
    parameter int Width = 1,
    parameter logic [Width-1:0] Initial = '0  // the level at which the input rests
) (
    input  wire logic             clk_i,    // the clock of the logic that reads sync_o
    input  wire logic [Width-1:0] async_i,  // from the board
    output      logic [Width-1:0] sync_o    // the same, two clocks later
);

  (* ASYNC_REG = "TRUE" *) logic [Width-1:0] first_q = Initial;
  (* ASYNC_REG = "TRUE" *) logic [Width-1:0] second_q = Initial;

  always_ff @(posedge clk_i) begin
    second_q <= first_q;
    first_q  <= async_i;
  end

  assign sync_o = second_q;

endmodule

`default_nettype wire
