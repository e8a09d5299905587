// Tells how long each side of a FIFO is busy with a reset.
module xilinx_fifo_reset #(
    parameter bit AtOnce = 0,  // a reset does not wait for the clock
    parameter int BusyCycles = 3,  // by which a reset is made longer
    parameter int StartCycles = 0,  // for which both sides are busy at power-on
    parameter int Stages = 0  // if not 0, the writer's reset goes to the reader, and the writer waits for the answer
) (
    input  logic write_clk_i,    // the writer's clock
    input  logic write_reset_i,  // the writer's reset
    output logic write_busy_o,   // the writer must wait
    input  logic read_clk_i,     // the reader's clock
    input  logic read_reset_i,   // the reader's reset
    output logic read_busy_o     // the reader must wait
);

  wire write_at_once = AtOnce && write_reset_i;
  wire read_at_once = AtOnce && read_reset_i;
  logic [3:0] write_left_q = 4'(StartCycles), read_left_q = 4'(StartCycles);
  logic asked, answered;

  always_ff @(posedge write_clk_i or posedge write_at_once) begin
    if (write_at_once) write_left_q <= 4'(BusyCycles);
    else if (write_reset_i) write_left_q <= 4'(BusyCycles);
    else if (write_left_q != '0 && (Stages == 0 || answered)) write_left_q <= write_left_q - 1'b1;
  end

  always_ff @(posedge read_clk_i or posedge read_at_once) begin
    if (read_at_once) read_left_q <= 4'(BusyCycles);
    else if (read_reset_i) read_left_q <= 4'(BusyCycles);
    else if (read_left_q != '0) read_left_q <= read_left_q - 1'b1;
  end

  xilinx_delay #(1, Stages == 0 ? 0 : Stages + 1) u_question (read_clk_i, 1'b1, 1'b0, write_left_q != '0, asked);
  xilinx_delay #(1, Stages == 0 ? 0 : Stages + 1) u_answer (write_clk_i, 1'b1, 1'b0, asked, answered);

  assign write_busy_o = write_left_q != '0 || answered;
  assign read_busy_o  = Stages == 0 ? read_left_q != '0 : asked;

endmodule
