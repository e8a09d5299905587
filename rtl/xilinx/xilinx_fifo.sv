// The FIFO Generator, and the inside of the xpm FIFOs. The two sides may differ in width, so it is made of cells as
// wide as the narrower one.
module xilinx_fifo #(
    parameter int WriteWidth = 8,
    parameter int ReadWidth = 8,
    parameter int Depth = 16,  // in written words; a power of two
    parameter bit TopFirst = 0,  // the order of the cells in a wide word
    parameter bit FallsThrough = 0,  // the next word waits at the output, which adds room for two
    parameter int Latency = 1,  // clocks from a read to its word, unless that falls through
    parameter int Stages = 0,  // of the synchronizers between the two clocks; 0 if there is one clock
    parameter bit ResetsAtOnce = 0,  // for these four, see xilinx_fifo_reset
    parameter int BusyCycles = 0,
    parameter int StartCycles = 0,
    parameter bit Handshakes = 0,
    parameter bit FullInReset = 0,
    parameter bit ResetsOutput = 1,
    parameter bit CountsAll = 0,  // the counts have one more bit, and include the words that fell through
    parameter bit CountsLate = 0,  // the counts pass a register
    parameter int WriteCountWidth = 4,
    parameter int ReadCountWidth = 4
) (
    input  logic                       write_clk_i,     // the writer's clock
    input  logic                       write_reset_i,   // empties it
    output logic                       write_busy_o,    // the reset is not over
    input  logic                       write_i,         // write, unless it is full
    input  logic [     WriteWidth-1:0] data_i,          // the word to write
    output logic                       full_o,          // there is no room
    output logic                       almost_full_o,   // there is room for one word at most
    input  logic [               31:0] full_from_i,     // high_o rises at this many words
    input  logic [               31:0] full_until_i,    // and falls below this many
    output logic                       high_o,          // a clock late
    output logic                       written_o,       // the last clock wrote a word
    output logic                       overflow_o,      // the last clock's write was refused
    output logic [WriteCountWidth-1:0] write_count_o,   // the highest bits of the number of words
    input  logic                       read_clk_i,      // the reader's clock
    input  logic                       read_reset_i,    // empties it
    output logic                       read_busy_o,     // the reset is not over
    input  logic [      ReadWidth-1:0] reset_value_i,   // of data_o; a constant
    input  logic                       read_i,          // read, unless it is empty
    output logic [      ReadWidth-1:0] data_o,          // the word read
    output logic                       valid_o,         // data_o has a new word
    output logic                       empty_o,         // there is no word
    output logic                       almost_empty_o,  // there is one word at most
    input  logic [               31:0] empty_from_i,    // low_o rises at this many words
    input  logic [               31:0] empty_until_i,   // and falls above this many
    output logic                       low_o,           // a clock late
    output logic                       underflow_o,     // the last clock's read was refused
    output logic [ ReadCountWidth-1:0] read_count_o     // the highest bits of the number of words
);

  localparam int Width = WriteWidth < ReadWidth ? WriteWidth : ReadWidth;
  localparam int WriteCells = WriteWidth / Width, ReadCells = ReadWidth / Width;
  localparam int Cells = Depth * WriteCells;
  localparam int Bits = $clog2(Cells);
  localparam int Room = Stages == 0 ? Depth : Depth - 1;
  localparam int Waiting = FallsThrough ? 2 : 0;

  logic [Width-1:0] cells[Cells];
  logic [Bits:0] written_q = '0, read_q = '0;  // in cells
  logic [Bits:0] written_seen, read_seen;

  xilinx_fifo_reset #(ResetsAtOnce, BusyCycles, StartCycles, Handshakes ? Stages : 0) u_reset (
      .write_clk_i,
      .write_reset_i,
      .write_busy_o,
      .read_clk_i,
      .read_reset_i,
      .read_busy_o
  );

  // verilator lint_off WIDTH
  wire write_clears = write_busy_o || BusyCycles == 0 && write_reset_i;
  wire read_clears = read_busy_o || BusyCycles == 0 && read_reset_i;

  // The flags pass one register more than the counts.
  xilinx_fifo_crossing #(Bits + 1, Stages, 2) u_to_reader (write_clk_i, written_q, read_clk_i, read_clears, written_seen);
  xilinx_fifo_crossing #(Bits + 1, Stages, 2) u_to_writer (read_clk_i, read_q, write_clk_i, write_clears, read_seen);

  // The writer's side.
  wire [Bits:0] cells_used = written_q - read_seen;
  wire [31:0] words_used = write_busy_o ? 0 : (cells_used + WriteCells - 1) / WriteCells;
  wire writes = write_i && !full_o && !write_clears;
  logic high_q = 1'b0, wrote_q = 1'b0, overflow_q = 1'b0;

  for (genvar i = 0; i < WriteCells; i++) begin : g_write
    always @(posedge write_clk_i) begin
      if (writes) cells[written_q[Bits-1:0]+i] <= data_i[Width*(TopFirst ? WriteCells-1-i : i)+:Width];
    end
  end

  always_ff @(posedge write_clk_i) begin
    if (write_clears) written_q <= '0;
    else if (writes) written_q <= written_q + WriteCells;
    wrote_q <= writes;
    overflow_q <= write_i && full_o && !write_clears;
    if (write_clears) high_q <= 1'b0;
    else if (Stages == 0 || !full_o)
      high_q <= words_used + Waiting * ReadCells / WriteCells >= (high_q ? full_until_i : full_from_i);
  end

  assign full_o = write_busy_o ? FullInReset : words_used >= Room;
  assign almost_full_o = write_busy_o ? FullInReset : words_used >= Room - 1;
  assign high_o = write_busy_o ? FullInReset : high_q;
  assign written_o = wrote_q;
  assign overflow_o = overflow_q;

  // The reader's side. A word that falls through passes two registers.
  wire [Bits:0] cells_stored = written_seen - read_q;
  wire [31:0] words_stored = read_busy_o ? 0 : cells_stored / ReadCells;
  logic has_first_q = 1'b0, has_second_q = 1'b0, low_q = 1'b1, underflow_q = 1'b0;
  wire advances = has_first_q && (!has_second_q || read_i);
  wire fetches = words_stored != 0 && (FallsThrough ? !has_first_q || advances : read_i);
  // These hold the difference from the reset value, with which the output also starts.
  logic [ReadWidth-1:0] first_q = '0, second_q = '0;
  logic [ReadWidth-1:0] word, delayed;
  logic fetched;

  for (genvar i = 0; i < ReadCells; i++) begin : g_read
    assign word[Width*(TopFirst ? ReadCells-1-i : i)+:Width] = cells[read_q[Bits-1:0]+i];
  end

  always_ff @(posedge read_clk_i) begin
    if (read_clears) begin
      read_q <= '0;
      {has_first_q, has_second_q} <= '0;
      if (ResetsOutput) {first_q, second_q} <= '0;
    end else begin
      if (fetches) read_q <= read_q + ReadCells;
      if (fetches) first_q <= word ^ reset_value_i;
      if (advances) second_q <= first_q;
      has_first_q  <= FallsThrough && (fetches || has_first_q && !advances);
      has_second_q <= advances || has_second_q && !read_i;
    end
    underflow_q <= read_i && empty_o && !read_clears;
    if (read_clears) low_q <= 1'b1;
    else if (Stages == 0 || !empty_o) low_q <= words_stored + Waiting <= (low_q ? empty_until_i : empty_from_i);
  end

  xilinx_delay #(ReadWidth, Latency - 1) u_data (read_clk_i, 1'b1, ResetsOutput && read_clears, first_q, delayed);
  xilinx_delay #(1, Latency) u_valid (read_clk_i, 1'b1, read_clears, fetches, fetched);

  assign data_o = (FallsThrough ? second_q : delayed) ^ reset_value_i;
  assign valid_o = FallsThrough ? !empty_o : fetched;
  assign empty_o = FallsThrough ? !has_second_q || read_busy_o : words_stored == 0;
  assign almost_empty_o = FallsThrough ? empty_o || !has_first_q : words_stored <= 1;
  assign low_o = low_q;
  assign underflow_o = underflow_q;

  localparam int WriteCountBits = $clog2(Depth) + CountsAll, ReadCountBits = $clog2(Cells / ReadCells) + CountsAll;
  wire [1:0] waiting = CountsAll ? has_first_q + has_second_q : 0;
  wire [Bits:0] taken = read_q - waiting * ReadCells;
  logic [Bits:0] written_counted, taken_counted, write_count, read_count;

  xilinx_fifo_crossing #(Bits + 1, Stages, 1 + (CountsAll ? Waiting : 0)) u_count_to_reader (
      write_clk_i, written_q, read_clk_i, read_clears, written_counted
  );
  xilinx_fifo_crossing #(Bits + 1, Stages, 1) u_count_to_writer (
      read_clk_i, taken, write_clk_i, write_clears, taken_counted
  );

  wire [Bits:0] cells_to_writer = written_q - taken_counted, cells_to_reader = written_counted - taken;
  wire [Bits:0] words_to_writer = (cells_to_writer + WriteCells - 1) / WriteCells;
  wire [Bits:0] words_to_reader = CountsLate && CountsAll && FallsThrough && waiting == 0 ? 0 : cells_to_reader / ReadCells;

  xilinx_delay #(Bits + 1, CountsLate ? 1 : 0) u_write_count (write_clk_i, 1'b1, write_clears, words_to_writer, write_count);
  xilinx_delay #(Bits + 1, CountsLate ? 1 : 0) u_read_count (read_clk_i, 1'b1, read_clears, words_to_reader, read_count);

  assign write_count_o = write_count >> (WriteCountBits > WriteCountWidth ? WriteCountBits - WriteCountWidth : 0);
  assign read_count_o  = read_count >> (ReadCountBits > ReadCountWidth ? ReadCountBits - ReadCountWidth : 0);
  // verilator lint_on WIDTH

endmodule
