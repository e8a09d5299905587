// Takes a FIFO's pointer to the other side. Nothing is ever metastable here, so it is a plain delay.
module xilinx_fifo_crossing #(
    parameter int Width = 5,
    parameter int Stages = 2,  // of the synchronizer; 0 makes all of this a wire
    parameter int MoreStages = 1  // registers behind the synchronizer
) (
    input  logic             source_clk_i,  // the pointer passes one register on its own side
    input  logic [Width-1:0] pointer_i,     // the pointer
    input  logic             clk_i,         // the other side's clock
    input  logic             clear_i,       // the other side's reset
    output logic [Width-1:0] pointer_o      // what the other side sees
);

  logic [Width-1:0] sent;

  xilinx_delay #(Width, Stages == 0 ? 0 : 1) u_source (source_clk_i, 1'b1, 1'b0, pointer_i, sent);
  xilinx_delay #(Width, Stages == 0 ? 0 : Stages + MoreStages) u_destination (clk_i, 1'b1, clear_i, sent, pointer_o);

endmodule
