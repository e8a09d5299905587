// What one port of a block memory puts out: the latch that every read fills, and the optional registers behind it.
module xilinx_block_output #(
    parameter int Width = 8,
    parameter int Lanes = 1,
    parameter int Mode = 0,  // what a write shows: 0 the new word, 1 the old word, 2 no change
    parameter int Stages = 0,  // registers behind the latch
    parameter bit ResetsLatch = 0,  // without registers, the reset always reaches the latch
    parameter bit ResetWins = 0,  // the last register is reset even while it is not enabled
    parameter logic [Width-1:0] ResetValue = '0
) (
    input  logic             clk_i,          // the port's clock
    input  logic             reset_i,        // synchronous
    input  logic             enable_i,       // for the latch and all registers but the last
    // verilator lint_off UNUSED
    input  logic             last_enable_i,  // for the last register
    // verilator lint_on UNUSED
    input  logic [Lanes-1:0] write_i,        // which parts of the word are being written
    input  logic [Width-1:0] written_i,      // the word being written
    input  logic [Width-1:0] stored_i,       // the word at the address, before the write
    output logic [Width-1:0] data_o          // 1 + Stages clocks after the address
);

  localparam int WriteFirst = 0, NoChange = 2;
  localparam int LaneWidth = Width / Lanes;

  logic [Width-1:0] shown;
  logic [Width-1:0] latch_q = ResetValue;

  for (genvar i = 0; i < Lanes; i++) begin : g_lane
    assign shown[i*LaneWidth+:LaneWidth] = Mode == WriteFirst && write_i[i] ?
        written_i[i*LaneWidth+:LaneWidth] : stored_i[i*LaneWidth+:LaneWidth];
  end

  always_ff @(posedge clk_i) begin
    if (enable_i) begin
      if (reset_i && (Stages == 0 || ResetsLatch)) latch_q <= ResetValue;
      else if (Mode != NoChange || write_i == '0) latch_q <= shown;
    end
  end

  if (Stages == 0) begin : g_direct
    assign data_o = latch_q;
  end else begin : g_registered
    logic [Width-1:0] before_last;
    logic [Width-1:0] last_q = ResetValue;

    if (Stages == 1) begin : g_short
      assign before_last = latch_q;
    end else begin : g_long
      logic [(Stages-1)*Width-1:0] pipe_q = {(Stages - 1) {ResetValue}};
      wire  [    Stages*Width-1:0] chain = {pipe_q, latch_q};

      always_ff @(posedge clk_i) begin
        if (enable_i) pipe_q <= chain[(Stages-1)*Width-1:0];
      end
      assign before_last = chain[Stages*Width-1-:Width];
    end

    always_ff @(posedge clk_i) begin
      if (reset_i && (ResetWins || last_enable_i)) last_q <= ResetValue;
      else if (last_enable_i) last_q <= before_last;
    end
    assign data_o = last_q;
  end

endmodule
