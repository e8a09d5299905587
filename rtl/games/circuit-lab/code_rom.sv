`default_nettype none

// The ROM that holds the processor's program.
module code_rom
  import processor_pkg::*;
(
    input  wire logic [2:0] pc,
    output      op_e        op,
    output      logic [3:0] n
);

  instruction_t words[8] = '{
      '{LOAD, 2},  // 0: acc = 2
      '{ADD, 4},   // 1: acc = acc + 4
      '{SUB, 3},   // 2: acc = acc - 3
      '{JNZ, 2},   // 3: back to 2 until acc is 0
      '{LOAD, 9},  // 4: acc = 9
      '{JNZ, 0},   // 5: begin again
      '{LOAD, 0},
      '{LOAD, 0}
  };

  assign op = words[pc].op;
  assign n = words[pc].n;

endmodule

`default_nettype wire
