// How a clock manager starts and stops. Its outputs run after a few cycles of its input, and it is
// locked some time later. A reset stops it at once, and an input that stands still within 100 us.
module swordsim_lock (
    input  logic reference_i,  // the manager's input
    input  logic reset_i,      // its reset or power-down
    output logic running_o,    // the outputs run
    output logic locked_o      // they may be relied on
);

  localparam logic [8:0] CyclesToRun = 4, CyclesToLock = 256;

  logic check_clk;
  logic [23:0] edges_q = '0;
  logic [23:0] edges_at_check_q = '0;
  logic lost_q = 1'b0;
  logic [8:0] cycles_q = '0;
  logic running_q = 1'b0;
  logic locked_q = 1'b0;
  wire stop = reset_i || lost_q;

  swordsim_clock #(
      .Hz(20.0e3),
      .Degrees(180.0)
  ) u_check (
      .reference_i(1'b0),
      .run_i(1'b1),
      .clk_o(check_clk)
  );

  always_ff @(posedge reference_i) edges_q <= edges_q + 1'b1;

  always_ff @(posedge check_clk) begin
    edges_at_check_q <= edges_q;
    lost_q <= edges_at_check_q == edges_q;
  end

  always_ff @(posedge reference_i or posedge stop) begin
    if (stop) begin
      cycles_q  <= '0;
      running_q <= 1'b0;
      locked_q  <= 1'b0;
    end else begin
      if (cycles_q != CyclesToLock) cycles_q <= cycles_q + 1'b1;
      running_q <= cycles_q >= CyclesToRun;
      locked_q  <= cycles_q == CyclesToLock;
    end
  end

  assign running_o = running_q;
  assign locked_o  = locked_q;

endmodule
