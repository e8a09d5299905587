// A row of registers, or a plain wire if it has none.
module xilinx_delay #(
    parameter int Width = 1,
    parameter int Stages = 1
) (
    // verilator lint_off UNUSED
    input  logic             clk_i,     // moves the words on
    input  logic             enable_i,  // while low, they stand still
    input  logic             clear_i,   // zeroes them at the next edge
    // verilator lint_on UNUSED
    input  logic [Width-1:0] data_i,    // the word that enters
    output logic [Width-1:0] data_o     // the word that entered Stages clocks ago
);

  if (Stages == 0) begin : g_wire
    assign data_o = data_i;
  end else begin : g_registers
    logic [Stages*Width-1:0] stages_q = '0;
    wire [(Stages+1)*Width-1:0] chain = {stages_q, data_i};

    always_ff @(posedge clk_i) begin
      if (clear_i) stages_q <= '0;
      else if (enable_i) stages_q <= chain[Stages*Width-1:0];
    end
    assign data_o = chain[Stages*Width+:Width];
  end

endmodule
