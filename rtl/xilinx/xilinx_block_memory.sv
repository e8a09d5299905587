// The Block Memory Generator: a ROM or RAM with one or two ports. The ports may differ in width, so the memory is
// made of cells as wide as the narrowest thing that is read or written. A word's lowest cell comes first.
module xilinx_block_memory #(
    parameter int CellWidth = 8,
    parameter int Cells = 256,
    parameter File = "",  // every cell, in hexadecimal
    parameter int WidthA = 8,
    parameter int WidthB = WidthA,
    parameter int AddressWidthA = 8,
    parameter int AddressWidthB = AddressWidthA,
    parameter int LanesA = 1,  // bits of the write enable
    parameter int LanesB = 1,
    parameter bit WritesA = 0,
    parameter bit WritesB = 0,
    parameter bit ReadsA = 1,
    parameter bit ReadsB = 0,
    // For the rest, see xilinx_block_output.
    parameter int ModeA = 0,
    parameter int ModeB = 0,
    parameter int StagesA = 0,
    parameter int StagesB = 0,
    parameter bit ResetsLatchA = 0,
    parameter bit ResetsLatchB = 0,
    parameter bit ResetWinsA = 0,
    parameter bit ResetWinsB = 0,
    parameter logic [WidthA-1:0] ResetValueA = '0,
    parameter logic [WidthB-1:0] ResetValueB = '0
) (
    // verilator lint_off UNUSED
    input  logic                     a_clk_i,          // port A's clock
    input  logic                     a_reset_i,        // puts the reset value on a_data_o
    input  logic                     a_enable_i,       // while low, the port neither reads nor writes
    input  logic                     a_last_enable_i,  // enables the last output register
    input  logic [       LanesA-1:0] a_write_i,        // one bit for the word, or one for each byte
    input  logic [AddressWidthA-1:0] a_address_i,      // past the end, it reads 0 and writes nothing
    input  logic [       WidthA-1:0] a_data_i,         // the word to write
    output logic [       WidthA-1:0] a_data_o,         // the word read, 1 + StagesA clocks later
    input  logic                     b_clk_i,          // port B's clock
    input  logic                     b_reset_i,        // as for port A
    input  logic                     b_enable_i,       // as for port A
    input  logic                     b_last_enable_i,  // as for port A
    input  logic [       LanesB-1:0] b_write_i,        // as for port A
    input  logic [AddressWidthB-1:0] b_address_i,      // as for port A
    input  logic [       WidthB-1:0] b_data_i,         // as for port A
    output logic [       WidthB-1:0] b_data_o          // the old word, if A writes it at the same edge
);

  // verilator lint_off MULTIDRIVEN
  logic [CellWidth-1:0] words[Cells];
  // verilator lint_on MULTIDRIVEN

  initial $readmemh(File, words);

  localparam int CellsA = WidthA / CellWidth;
  localparam int CellsB = WidthB / CellWidth;

  wire [31:0] a_first = 32'(a_address_i) * CellsA;
  wire [31:0] b_first = 32'(b_address_i) * CellsB;
  logic [WidthA-1:0] a_stored;
  logic [WidthB-1:0] b_stored;

  for (genvar i = 0; i < CellsA; i++) begin : g_a_cell
    assign a_stored[i*CellWidth+:CellWidth] = a_first < Cells ? words[a_first+i] : '0;
    if (WritesA) begin : g_write
      always @(posedge a_clk_i) begin
        if (a_enable_i && a_write_i[i*LanesA/CellsA] && a_first < Cells)
          words[a_first+i] <= a_data_i[i*CellWidth+:CellWidth];
      end
    end
  end

  for (genvar i = 0; i < CellsB; i++) begin : g_b_cell
    assign b_stored[i*CellWidth+:CellWidth] = b_first < Cells ? words[b_first+i] : '0;
    if (WritesB) begin : g_write
      always @(posedge b_clk_i) begin
        if (b_enable_i && b_write_i[i*LanesB/CellsB] && b_first < Cells)
          words[b_first+i] <= b_data_i[i*CellWidth+:CellWidth];
      end
    end
  end

  if (ReadsA) begin : g_a_read
    xilinx_block_output #(
        .Width(WidthA),
        .Lanes(LanesA),
        .Mode(ModeA),
        .Stages(StagesA),
        .ResetsLatch(ResetsLatchA),
        .ResetWins(ResetWinsA),
        .ResetValue(ResetValueA)
    ) u_output (
        .clk_i(a_clk_i),
        .reset_i(a_reset_i),
        .enable_i(a_enable_i),
        .last_enable_i(a_last_enable_i),
        .write_i(a_write_i),
        .written_i(a_data_i),
        .stored_i(a_stored),
        .data_o(a_data_o)
    );
  end else begin : g_a_silent
    assign a_data_o = '0;
  end

  if (ReadsB) begin : g_b_read
    xilinx_block_output #(
        .Width(WidthB),
        .Lanes(LanesB),
        .Mode(ModeB),
        .Stages(StagesB),
        .ResetsLatch(ResetsLatchB),
        .ResetWins(ResetWinsB),
        .ResetValue(ResetValueB)
    ) u_output (
        .clk_i(b_clk_i),
        .reset_i(b_reset_i),
        .enable_i(b_enable_i),
        .last_enable_i(b_last_enable_i),
        .write_i(b_write_i),
        .written_i(b_data_i),
        .stored_i(b_stored),
        .data_o(b_data_o)
    );
  end else begin : g_b_silent
    assign b_data_o = '0;
  end
  // verilator lint_on UNUSED

endmodule
