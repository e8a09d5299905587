`default_nettype none

// A processor with four instructions and one register for data. Each instruction takes one clock.
module processor
  import processor_pkg::*;
(
    input  wire logic       clk,   // each rising edge carries out one instruction
    output      logic [2:0] pc_o,
    output      logic [3:0] acc_o
);

  logic [2:0] pc = '0;  // the program counter
  logic [3:0] acc = '0;  // the accumulator
  op_e op;
  logic [3:0] n, y;
  logic [2:0] next;

  code_rom fetch (.pc(pc), .op(op), .n(n));
  alu calculate (.op(op), .n(n), .acc(acc), .y(y));
  branch choose (.op(op), .n(n[2:0]), .acc(acc), .pc(pc), .next(next));

  always_ff @(posedge clk) begin
    acc <= y;
    pc  <= next;
  end

  assign pc_o  = pc;
  assign acc_o = acc;

endmodule

`default_nettype wire
