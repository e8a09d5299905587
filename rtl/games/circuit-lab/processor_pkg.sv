// The instructions of the small processor.
package processor_pkg;

  // Each has a number n. JNZ jumps to the address n if the accumulator is not zero.
  typedef enum logic [1:0] {LOAD, ADD, SUB, JNZ} op_e;

  typedef struct packed {
    op_e        op;
    logic [3:0] n;
  } instruction_t;

endpackage
