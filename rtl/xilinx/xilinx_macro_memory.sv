// The inside of the xpm memories. The words in the file, and in the memory, are as wide as the narrowest port.
module xilinx_macro_memory #(
    parameter int Bits = 2048,
    parameter bit HasFile = 0,
    parameter File = "none",
    parameter int AddressWidthA = 6, AddressWidthB = 6,
    parameter int ReadWidthA = 32, ReadWidthB = 32,
    parameter int WriteWidthA = 32, WriteWidthB = 32,
    parameter int LaneWidthA = WriteWidthA, LaneWidthB = WriteWidthB,  // the bits for each bit of the write enable
    parameter int ModeA = 1, ModeB = 1,  // what a write shows: 0 the new word, 1 the old word, 2 no change
    parameter int LatencyA = 0, LatencyB = 0,
    parameter ResetDigitsA = "0", ResetDigitsB = "0",
    parameter bit ResetsAtOnceA = 0, ResetsAtOnceB = 0
) (
    input  logic a_clk_i,  // port A's clock
    input  logic a_reset_i,  // resets the last output register
    input  logic a_enable_i,  // while low, the port neither reads nor writes
    input  logic a_last_enable_i,  // enables the last output register
    input  logic [AddressWidthA-1:0] a_address_i,  // counts the port's narrower words
    input  logic [WriteWidthA/LaneWidthA-1:0] a_write_i,  // the lanes to write
    input  logic [WriteWidthA-1:0] a_data_i,  // the word to write
    output logic [ReadWidthA-1:0] a_data_o,  // the word read
    input  logic b_clk_i,  // port B's clock
    input  logic b_reset_i,  // resets the last output register
    input  logic b_enable_i,  // while low, the port neither reads nor writes
    input  logic b_last_enable_i,  // enables the last output register
    input  logic [AddressWidthB-1:0] b_address_i,  // counts the port's narrower words
    input  logic [WriteWidthB/LaneWidthB-1:0] b_write_i,  // the lanes to write
    input  logic [WriteWidthB-1:0] b_data_i,  // the word to write
    output logic [ReadWidthB-1:0] b_data_o  // the word read
);

  localparam int StepA = ReadWidthA < WriteWidthA ? ReadWidthA : WriteWidthA;
  localparam int StepB = ReadWidthB < WriteWidthB ? ReadWidthB : WriteWidthB;
  localparam int Width = StepA < StepB ? StepA : StepB;
  localparam int Depth = Bits / Width;

  // verilator lint_off MULTIDRIVEN
  logic [Width-1:0] words[Depth];
  // verilator lint_on MULTIDRIVEN

  if (HasFile) begin : g_file
    initial begin
      for (int i = 0; i < Depth; i++) words[i] = '0;
      $readmemh(File, words);
    end
  end else begin : g_empty
    initial for (int i = 0; i < Depth; i++) words[i] = '0;
  end

  localparam int PieceA = LaneWidthA < Width ? LaneWidthA : Width;

  wire [31:0] a_read_at = 32'(a_address_i) / (ReadWidthA / StepA) * (ReadWidthA / Width);
  wire [31:0] a_write_at = 32'(a_address_i) / (WriteWidthA / StepA) * (WriteWidthA / Width);
  logic [ReadWidthA-1:0] a_word;

  for (genvar at = 0; at < WriteWidthA; at = at + PieceA) begin : g_a_write
    always @(posedge a_clk_i) begin
      if (a_enable_i && a_write_i[at/LaneWidthA] && a_write_at < Depth)
        words[a_write_at+at/Width][at%Width+:PieceA] <= a_data_i[at+:PieceA];
    end
  end

  for (genvar at = 0; at < ReadWidthA; at = at + PieceA) begin : g_a_read
    wire [31:0] written = (a_read_at - a_write_at) * Width + at;
    wire is_new = ModeA == 0 && LatencyA > 0 && written < WriteWidthA && a_write_i[written/LaneWidthA];
    wire [Width-1:0] stored = a_read_at < Depth ? words[a_read_at+at/Width] : '0;
    assign a_word[at+:PieceA] = is_new ? a_data_i[written+:PieceA] : stored[at%Width+:PieceA];
  end

  xilinx_macro_output #(ReadWidthA, LatencyA, ResetDigitsA, ResetsAtOnceA) u_a_output (
      .clk_i(a_clk_i),
      .reset_i(a_reset_i),
      .read_i(a_enable_i && (ModeA != 2 || a_write_i == '0)),
      .last_enable_i(a_last_enable_i),
      .word_i(a_word),
      .data_o(a_data_o)
  );

  localparam int PieceB = LaneWidthB < Width ? LaneWidthB : Width;

  wire [31:0] b_read_at = 32'(b_address_i) / (ReadWidthB / StepB) * (ReadWidthB / Width);
  wire [31:0] b_write_at = 32'(b_address_i) / (WriteWidthB / StepB) * (WriteWidthB / Width);
  logic [ReadWidthB-1:0] b_word;

  for (genvar at = 0; at < WriteWidthB; at = at + PieceB) begin : g_b_write
    always @(posedge b_clk_i) begin
      if (b_enable_i && b_write_i[at/LaneWidthB] && b_write_at < Depth)
        words[b_write_at+at/Width][at%Width+:PieceB] <= b_data_i[at+:PieceB];
    end
  end

  for (genvar at = 0; at < ReadWidthB; at = at + PieceB) begin : g_b_read
    wire [31:0] written = (b_read_at - b_write_at) * Width + at;
    wire is_new = ModeB == 0 && LatencyB > 0 && written < WriteWidthB && b_write_i[written/LaneWidthB];
    wire [Width-1:0] stored = b_read_at < Depth ? words[b_read_at+at/Width] : '0;
    assign b_word[at+:PieceB] = is_new ? b_data_i[written+:PieceB] : stored[at%Width+:PieceB];
  end

  xilinx_macro_output #(ReadWidthB, LatencyB, ResetDigitsB, ResetsAtOnceB) u_b_output (
      .clk_i(b_clk_i),
      .reset_i(b_reset_i),
      .read_i(b_enable_i && (ModeB != 2 || b_write_i == '0)),
      .last_enable_i(b_last_enable_i),
      .word_i(b_word),
      .data_o(b_data_o)
  );

endmodule
