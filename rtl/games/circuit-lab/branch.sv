`default_nettype none

// Chooses the address of the next instruction.
module branch
  import processor_pkg::*;
(
    input  wire op_e        op,
    input  wire logic [2:0] n,
    input  wire logic [3:0] acc,
    input  wire logic [2:0] pc,
    output      logic [2:0] next
);

  logic jump;

  assign jump = op == JNZ && acc != 0;
  assign next = jump ? n : pc + 3'd1;

endmodule

`default_nettype wire
