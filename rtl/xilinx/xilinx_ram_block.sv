// The inside of RAMB18E1 and RAMB36E1. Data and parity bits are kept apart, in rows like those of their contents.
module xilinx_ram_block #(
    parameter int PortBytes = 4,
    parameter logic [8192*PortBytes-1:0] Data = 0,
    parameter logic [1024*PortBytes-1:0] Parity = 0,
    parameter bit Simple = 0,  // port A only reads, port B only writes, and each has both ports' data pins
    parameter int ReadWidthA = 36, ReadWidthB = 36,  // with the parity bits
    parameter int WriteWidthA = 36, WriteWidthB = 36,
    // For the rest, see xilinx_ram_port.
    parameter int ModeA = 0, ModeB = 0,
    parameter bit RegisteredA = 0, RegisteredB = 0,
    parameter bit ResetWinsA = 1, ResetWinsB = 1,
    parameter logic [9*PortBytes-1:0] InitialA = '0, parameter logic [9*PortBytes-1:0] InitialB = '0,
    parameter logic [9*PortBytes-1:0] ResetValueA = '0, parameter logic [9*PortBytes-1:0] ResetValueB = '0
) (
    input  logic a_clk_i,  // port A's clock
    input  logic a_enable_i,  // while low, the port neither reads nor writes
    input  logic a_register_enable_i,  // for the output register
    input  logic a_latch_reset_i,  // for the latch that every read fills
    input  logic a_register_reset_i,  // for the output register
    input  logic [14:0] a_address_i,  // of a data bit
    input  logic [PortBytes-1:0] a_write_i,  // the bytes to write
    input  logic [8*PortBytes-1:0] a_data_i,  // the word to write
    input  logic [PortBytes-1:0] a_parity_i,  // its parity bits
    output logic [8*PortBytes-1:0] a_data_o,  // the word read
    output logic [PortBytes-1:0] a_parity_o,  // its parity bits
    input  logic b_clk_i,  // port B's clock
    input  logic b_enable_i,  // while low, the port neither reads nor writes
    input  logic b_register_enable_i,  // for the output register
    input  logic b_latch_reset_i,  // for the latch that every read fills
    input  logic b_register_reset_i,  // for the output register
    input  logic [14:0] b_address_i,  // of a data bit
    input  logic [2*PortBytes-1:0] b_write_i,  // the bytes to write
    input  logic [8*PortBytes-1:0] b_data_i,  // the word to write
    input  logic [PortBytes-1:0] b_parity_i,  // its parity bits
    output logic [8*PortBytes-1:0] b_data_o,  // the word read
    output logic [PortBytes-1:0] b_parity_o  // its parity bits
);

  localparam int PortBits = 8 * PortBytes;
  localparam bit ReadsBoth = Simple && ReadWidthA == 18 * PortBytes;
  localparam bit WritesBoth = Simple && WriteWidthB == 18 * PortBytes;

  // verilator lint_off MULTIDRIVEN
  logic [255:0] data[32*PortBytes];
  logic [255:0] parity[4*PortBytes];
  // verilator lint_on MULTIDRIVEN

  for (genvar row = 0; row < 32 * PortBytes; row++) begin : g_data
    localparam logic [255:0] Row = Data[256*row+:256];
    initial data[row] = Row;
  end
  for (genvar row = 0; row < 4 * PortBytes; row++) begin : g_parity
    localparam logic [255:0] Row = Parity[256*row+:256];
    initial parity[row] = Row;
  end

  // A port's value has its parity bits right above the data bits that it reads.
  function automatic logic [71:0] port_value(input logic [9*PortBytes-1:0] value, input int width);
    port_value = width < 9 ? 72'(value) : {8'(value >> width / 9 * 8), 64'(value)};
  endfunction

  function automatic logic [71:0] both_values(input logic [9*PortBytes-1:0] a, input logic [9*PortBytes-1:0] b);
    both_values = {8'({b[PortBits+:PortBytes], a[PortBits+:PortBytes]}), 64'({b[PortBits-1:0], a[PortBits-1:0]})};
  endfunction

  localparam logic [71:0] FirstA = ReadsBoth ? both_values(InitialA, InitialB) : port_value(InitialA, ReadWidthA);
  localparam logic [71:0] ResetA = ReadsBoth ? both_values(ResetValueA, ResetValueB) : port_value(ResetValueA, ReadWidthA);
  localparam logic [71:0] FirstB = port_value(InitialB, ReadWidthB);
  localparam logic [71:0] ResetB = port_value(ResetValueB, ReadWidthB);

  // verilator lint_off UNUSED
  // Each has 8 parity bits above 64 data bits.
  wire [71:0] a_written = {8'(a_parity_i), 64'(a_data_i)};
  wire [71:0] b_written = WritesBoth ? {8'({b_parity_i, a_parity_i}), 64'({b_data_i, a_data_i})}
                                     : {8'(b_parity_i), 64'(b_data_i)};
  wire [7:0] a_bytes = Simple ? '0 : 8'(a_write_i);
  wire [7:0] b_bytes = 8'(b_write_i);
  wire [71:0] a_read, b_read;
  // verilator lint_on UNUSED

  // verilator lint_off WIDTH
  localparam int BitsA = WriteWidthA < 9 ? WriteWidthA : WriteWidthA / 9 * 8;
  localparam int LaneA = BitsA == 0 ? 1 : BitsA < 8 ? BitsA : 8;

  for (genvar lane = 0; lane < BitsA / LaneA; lane++) begin : g_a_write
    wire [14:0] at = a_address_i / BitsA * BitsA + 8 * lane;
    always @(posedge a_clk_i) begin
      if (a_enable_i && a_bytes[lane]) begin
        data[at[14:8]][at[7:0]+:LaneA] <= a_written[8*lane+:LaneA];
        if (LaneA == 8) parity[at[14:11]][at[10:3]] <= a_written[64+lane];
      end
    end
  end

  wire [255:0] a_data_row = data[a_address_i[14:8]];
  wire [255:0] a_parity_row = parity[a_address_i[14:11]];

  xilinx_ram_port #(ReadWidthA, WriteWidthA, ModeA, RegisteredA, ResetWinsA, FirstA, ResetA) u_a_port (
      .clk_i(a_clk_i),
      .enable_i(a_enable_i),
      .register_enable_i(a_register_enable_i),
      .latch_reset_i(a_latch_reset_i),
      .register_reset_i(a_register_reset_i),
      .place_i(a_address_i[5:0]),
      .stored_i({a_parity_row[8*a_address_i[10:6]+:8], a_data_row[64*a_address_i[7:6]+:64]}),
      .write_i(a_bytes),
      .written_i(a_written),
      .read_o(a_read)
  );

  localparam int BitsB = WriteWidthB < 9 ? WriteWidthB : WriteWidthB / 9 * 8;
  localparam int LaneB = BitsB == 0 ? 1 : BitsB < 8 ? BitsB : 8;

  for (genvar lane = 0; lane < BitsB / LaneB; lane++) begin : g_b_write
    wire [14:0] at = b_address_i / BitsB * BitsB + 8 * lane;
    always @(posedge b_clk_i) begin
      if (b_enable_i && b_bytes[lane]) begin
        data[at[14:8]][at[7:0]+:LaneB] <= b_written[8*lane+:LaneB];
        if (LaneB == 8) parity[at[14:11]][at[10:3]] <= b_written[64+lane];
      end
    end
  end

  wire [255:0] b_data_row = data[b_address_i[14:8]];
  wire [255:0] b_parity_row = parity[b_address_i[14:11]];

  xilinx_ram_port #(ReadWidthB, WriteWidthB, ModeB, RegisteredB, ResetWinsB, FirstB, ResetB) u_b_port (
      .clk_i(b_clk_i),
      .enable_i(b_enable_i),
      .register_enable_i(b_register_enable_i),
      .latch_reset_i(b_latch_reset_i),
      .register_reset_i(b_register_reset_i),
      .place_i(b_address_i[5:0]),
      .stored_i({b_parity_row[8*b_address_i[10:6]+:8], b_data_row[64*b_address_i[7:6]+:64]}),
      .write_i(b_bytes),
      .written_i(b_written),
      .read_o(b_read)
  );

  // verilator lint_on WIDTH

  assign a_data_o = a_read[0+:PortBits];
  assign a_parity_o = a_read[64+:PortBytes];
  assign b_data_o = Simple ? a_read[PortBits+:PortBits] : b_read[0+:PortBits];
  assign b_parity_o = Simple ? a_read[64+PortBytes+:PortBytes] : b_read[64+:PortBytes];

endmodule
