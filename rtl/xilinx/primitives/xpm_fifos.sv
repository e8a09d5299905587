// The FIFOs among Xilinx's parameterized macros.

// With one clock.
module xpm_fifo_sync #(
    parameter FIFO_WRITE_DEPTH = 2048, WRITE_DATA_WIDTH = 32, READ_DATA_WIDTH = WRITE_DATA_WIDTH,
    parameter READ_MODE = "std", FIFO_READ_LATENCY = 1, DOUT_RESET_VALUE = "0", FULL_RESET_VALUE = 0,
    parameter PROG_FULL_THRESH = 10, PROG_EMPTY_THRESH = 10, WR_DATA_COUNT_WIDTH = 1, RD_DATA_COUNT_WIDTH = 1,
    parameter USE_ADV_FEATURES = "0707",  // a bit for each of the optional outputs, which are 0 without it
    // The rest do not count here.
    parameter FIFO_MEMORY_TYPE = "auto", ECC_MODE = "no_ecc", WAKEUP_TIME = 0, CASCADE_HEIGHT = 0,
    parameter SIM_ASSERT_CHK = 0, EN_SIM_ASSERT_ERR = "warning"
) (
    input  logic sleep,  // not read
    input  logic rst,  // empties it, at an edge of wr_clk
    input  logic wr_clk, wr_en,  // write
    input  logic [WRITE_DATA_WIDTH-1:0] din,  // the word to write
    output logic full, prog_full,  // no room; at least PROG_FULL_THRESH words
    output logic [WR_DATA_COUNT_WIDTH-1:0] wr_data_count,  // the highest bits of the number of words
    output logic overflow, wr_rst_busy, almost_full, wr_ack,  // see xilinx_fifo
    input  logic rd_en,  // read
    output logic [READ_DATA_WIDTH-1:0] dout,  // the word read
    output logic empty, prog_empty,  // no words; at most PROG_EMPTY_THRESH words
    output logic [RD_DATA_COUNT_WIDTH-1:0] rd_data_count,  // the highest bits of the number of words
    output logic underflow, rd_rst_busy, almost_empty, data_valid,  // see xilinx_fifo
    input  logic injectsbiterr, injectdbiterr,  // not read
    output logic sbiterr, dbiterr  // low
);
  xpm_fifo_async #(
      FIFO_WRITE_DEPTH, WRITE_DATA_WIDTH, READ_DATA_WIDTH, READ_MODE, FIFO_READ_LATENCY, DOUT_RESET_VALUE,
      FULL_RESET_VALUE, PROG_FULL_THRESH, PROG_EMPTY_THRESH, WR_DATA_COUNT_WIDTH, RD_DATA_COUNT_WIDTH,
      USE_ADV_FEATURES, 0
  ) u_fifo (.rd_clk(wr_clk), .*);
endmodule

// With two clocks.
module xpm_fifo_async #(
    parameter FIFO_WRITE_DEPTH = 2048, WRITE_DATA_WIDTH = 32, READ_DATA_WIDTH = WRITE_DATA_WIDTH,
    parameter READ_MODE = "std", FIFO_READ_LATENCY = 1, DOUT_RESET_VALUE = "0", FULL_RESET_VALUE = 0,
    parameter PROG_FULL_THRESH = 10, PROG_EMPTY_THRESH = 10, WR_DATA_COUNT_WIDTH = 1, RD_DATA_COUNT_WIDTH = 1,
    parameter USE_ADV_FEATURES = "0707",  // a bit for each of the optional outputs, which are 0 without it
    parameter CDC_SYNC_STAGES = 2,  // xpm_fifo_sync gives 0
    // The rest do not count here.
    parameter FIFO_MEMORY_TYPE = "auto", ECC_MODE = "no_ecc", WAKEUP_TIME = 0, CASCADE_HEIGHT = 0,
    parameter SIM_ASSERT_CHK = 0, EN_SIM_ASSERT_ERR = "warning", RELATED_CLOCKS = 0
) (
    input  logic sleep,  // not read
    input  logic rst,  // empties it, at an edge of wr_clk
    input  logic wr_clk, wr_en,  // write
    input  logic [WRITE_DATA_WIDTH-1:0] din,  // the word to write
    output logic full, prog_full,  // no room; at least PROG_FULL_THRESH words
    output logic [WR_DATA_COUNT_WIDTH-1:0] wr_data_count,  // the highest bits of the number of words
    output logic overflow, wr_rst_busy, almost_full, wr_ack,  // see xilinx_fifo
    input  logic rd_clk, rd_en,  // read
    output logic [READ_DATA_WIDTH-1:0] dout,  // the word read
    output logic empty, prog_empty,  // no words; at most PROG_EMPTY_THRESH words
    output logic [RD_DATA_COUNT_WIDTH-1:0] rd_data_count,  // the highest bits of the number of words
    output logic underflow, rd_rst_busy, almost_empty, data_valid,  // see xilinx_fifo
    input  logic injectsbiterr, injectdbiterr,  // not read
    output logic sbiterr, dbiterr  // low
);
  localparam FallsThrough = 32'(READ_MODE) == "fwft" || 32'(READ_MODE) == "FWFT";

  wire [15:0] features;
  wire [READ_DATA_WIDTH-1:0] reset_value;
  wire [4:0] write_flags, read_flags;
  wire [WR_DATA_COUNT_WIDTH-1:0] write_count;
  wire [RD_DATA_COUNT_WIDTH-1:0] read_count;

  xilinx_hex_digits #(16, USE_ADV_FEATURES) u_features (features);
  xilinx_hex_digits #(READ_DATA_WIDTH, DOUT_RESET_VALUE) u_reset_value (reset_value);

  xilinx_fifo #(
      .WriteWidth(WRITE_DATA_WIDTH), .ReadWidth(READ_DATA_WIDTH), .Depth(FIFO_WRITE_DEPTH),
      .FallsThrough(FallsThrough), .Latency(FallsThrough ? 1 : FIFO_READ_LATENCY), .Stages(CDC_SYNC_STAGES),
      .BusyCycles(3), .StartCycles(5), .Handshakes(1), .FullInReset(FULL_RESET_VALUE != 0), .CountsAll(1), .CountsLate(1),
      .WriteCountWidth(WR_DATA_COUNT_WIDTH), .ReadCountWidth(RD_DATA_COUNT_WIDTH)
  ) u_fifo (
      .write_clk_i(wr_clk), .write_reset_i(rst), .write_i(wr_en), .data_i(din), .write_busy_o(wr_rst_busy),
      .full_from_i(PROG_FULL_THRESH), .full_until_i(PROG_FULL_THRESH), .full_o(full), .write_count_o(write_count),
      .overflow_o(write_flags[0]), .high_o(write_flags[1]), .almost_full_o(write_flags[3]), .written_o(write_flags[4]),
      .read_clk_i(rd_clk), .read_reset_i(rst), .read_i(rd_en), .data_o(dout), .read_busy_o(rd_rst_busy),
      .empty_from_i(PROG_EMPTY_THRESH), .empty_until_i(PROG_EMPTY_THRESH), .empty_o(empty), .read_count_o(read_count),
      .underflow_o(read_flags[0]), .low_o(read_flags[1]), .almost_empty_o(read_flags[3]), .valid_o(read_flags[4]),
      .reset_value_i(reset_value)
  );

  assign {wr_ack, almost_full} = write_flags[4:3] & features[4:3];
  assign {prog_full, overflow} = write_flags[1:0] & features[1:0];
  assign wr_data_count = features[2] ? write_count : '0;
  assign {data_valid, almost_empty} = read_flags[4:3] & features[12:11];
  assign {prog_empty, underflow} = read_flags[1:0] & features[9:8];
  assign rd_data_count = features[10] ? read_count : '0;
  assign {sbiterr, dbiterr} = '0;
endmodule
