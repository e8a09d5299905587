// What one port of a RAMB18E1 or RAMB36E1 puts out. Each word here has 8 parity bits above 64 data bits.
module xilinx_ram_port #(
    parameter int ReadWidth = 36,  // with the parity bits
    parameter int WriteWidth = 36,
    parameter int Mode = 0,  // what a write shows: 0 the new word, 1 the old word, 2 no change
    parameter bit Registered = 0,
    parameter bit ResetWins = 1,  // the register is reset even while it is not enabled
    parameter logic [71:0] Initial = '0,
    parameter logic [71:0] ResetValue = '0
) (
    input  logic        clk_i,              // the port's clock
    input  logic        enable_i,           // for the latch
    input  logic        register_enable_i,  // for the register behind it
    input  logic        latch_reset_i,      // synchronous
    input  logic        register_reset_i,   // synchronous
    input  logic [ 5:0] place_i,            // the address within stored_i
    input  logic [71:0] stored_i,           // the 64 bits round the address, before the write
    input  logic [ 7:0] write_i,            // the bytes being written
    input  logic [71:0] written_i,          // the word being written
    output logic [71:0] read_o              // the word read
);

  localparam int WriteFirst = 0, NoChange = 2;
  localparam int ReadBits = ReadWidth == 0 ? 1 : ReadWidth < 9 ? ReadWidth : ReadWidth / 9 * 8;
  localparam int WriteBits = WriteWidth == 0 ? 1 : WriteWidth < 9 ? WriteWidth : WriteWidth / 9 * 8;
  localparam logic [63:0] ReadMask = ~64'b0 >> (64 - ReadBits), WriteMask = ~64'b0 >> (64 - WriteBits);
  localparam logic [7:0] ReadBytes = 8'hff >> (8 - ReadWidth / 9), WriteBytes = 8'hff >> (8 - WriteWidth / 9);

  wire [5:0] read_at = place_i & ~6'(ReadBits - 1);
  wire [5:0] write_at = place_i & ~6'(WriteBits - 1);
  wire [7:0] writes = WriteWidth == 0 ? 8'b0 : write_i & (WriteBytes | 8'b1);
  wire [7:0] shows = Mode == WriteFirst ? writes : 8'b0;
  wire [63:0] shown_bits = {
    {8{shows[7]}}, {8{shows[6]}}, {8{shows[5]}}, {8{shows[4]}}, {8{shows[3]}}, {8{shows[2]}}, {8{shows[1]}}, {8{shows[0]}}
  };

  wire [63:0] new_data = (shown_bits & WriteMask) << write_at;
  wire [63:0] data = stored_i[63:0] & ~new_data | written_i[63:0] << write_at & new_data;
  wire [7:0] new_parity = (shows & WriteBytes) << write_at[5:3];
  wire [7:0] parity = stored_i[71:64] & ~new_parity | written_i[71:64] << write_at[5:3] & new_parity;

  logic [63:0] data_q = Initial[63:0], last_data_q = Initial[63:0];
  logic [7:0] parity_q = Initial[71:64], last_parity_q = Initial[71:64];

  always_ff @(posedge clk_i) begin
    if (enable_i && latch_reset_i) begin
      data_q   <= ResetValue[63:0];
      parity_q <= ResetValue[71:64];
    end else if (enable_i && (Mode != NoChange || writes == '0)) begin
      data_q   <= data >> read_at & ReadMask;
      parity_q <= parity >> read_at[5:3] & ReadBytes;
    end

    if (register_reset_i && (ResetWins || register_enable_i)) begin
      last_data_q   <= ResetValue[63:0];
      last_parity_q <= ResetValue[71:64];
    end else if (register_enable_i) begin
      last_data_q   <= data_q;
      last_parity_q <= parity_q;
    end
  end

  assign read_o = Registered ? {last_parity_q & ReadBytes, last_data_q & ReadMask}
                             : {parity_q & ReadBytes, data_q & ReadMask};

endmodule
