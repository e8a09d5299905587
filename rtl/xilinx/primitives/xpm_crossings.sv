// The synchronizers among Xilinx's parameterized macros. Nothing is ever metastable here, so each is a plain delay.

// For bits that have nothing to do with each other.
module xpm_cdc_array_single #(
    parameter DEST_SYNC_FF = 4, SRC_INPUT_REG = 1, WIDTH = 2,
    parameter INIT_SYNC_FF = 0, SIM_ASSERT_CHK = 0, VERSION = 0  // these do not count here
) (
    input  logic src_clk,  // clocks the input register, if there is one
    input  logic [WIDTH-1:0] src_in,  // the bits
    input  logic dest_clk,  // clocks the synchronizer
    output logic [WIDTH-1:0] dest_out  // the bits, DEST_SYNC_FF clocks later
);
  wire [WIDTH-1:0] sent;
  xilinx_delay #(WIDTH, SRC_INPUT_REG) u_source (src_clk, 1'b1, 1'b0, src_in, sent);
  xilinx_delay #(WIDTH, DEST_SYNC_FF) u_destination (dest_clk, 1'b1, 1'b0, sent, dest_out);
endmodule

// For one bit.
module xpm_cdc_single #(
    parameter DEST_SYNC_FF = 4, SRC_INPUT_REG = 1,
    parameter INIT_SYNC_FF = 0, SIM_ASSERT_CHK = 0, VERSION = 0  // these do not count here
) (
    input  logic src_clk,  // clocks the input register, if there is one
    input  logic src_in,  // the bit
    input  logic dest_clk,  // clocks the synchronizer
    output logic dest_out  // the bit, DEST_SYNC_FF clocks later
);
  xpm_cdc_array_single #(DEST_SYNC_FF, SRC_INPUT_REG, 1) u_bits (src_clk, src_in, dest_clk, dest_out);
endmodule

// For a counter.
module xpm_cdc_gray #(
    parameter DEST_SYNC_FF = 4, REG_OUTPUT = 0, WIDTH = 2,
    parameter INIT_SYNC_FF = 0, SIM_ASSERT_CHK = 0, SIM_LOSSLESS_GRAY_CHK = 0, VERSION = 0  // these do not count here
) (
    input  logic src_clk,  // clocks the input register
    input  logic [WIDTH-1:0] src_in_bin,  // the count
    input  logic dest_clk,  // clocks the synchronizer
    output logic [WIDTH-1:0] dest_out_bin  // the count, DEST_SYNC_FF + REG_OUTPUT clocks later
);
  xpm_cdc_array_single #(DEST_SYNC_FF + REG_OUTPUT, 1, WIDTH) u_bits (src_clk, src_in_bin, dest_clk, dest_out_bin);
endmodule

// For a reset that starts and ends with the clock.
module xpm_cdc_sync_rst #(
    parameter DEST_SYNC_FF = 4, INIT = 1,
    parameter INIT_SYNC_FF = 0, SIM_ASSERT_CHK = 0, VERSION = 0  // these do not count here
) (
    input  logic src_rst,  // the reset
    input  logic dest_clk,  // clocks the synchronizer
    output logic dest_rst  // the reset, DEST_SYNC_FF clocks later; INIT before that
);
  logic [DEST_SYNC_FF-1:0] stages_q = {DEST_SYNC_FF{INIT != 0}};
  always_ff @(posedge dest_clk) stages_q <= {stages_q[DEST_SYNC_FF-2:0], src_rst};
  assign dest_rst = stages_q[DEST_SYNC_FF-1];
endmodule

// For a reset that starts at once and ends with the clock.
module xpm_cdc_async_rst #(
    parameter DEST_SYNC_FF = 4, RST_ACTIVE_HIGH = 0,
    parameter INIT_SYNC_FF = 0, VERSION = 0  // these do not count here
) (
    input  logic src_arst,  // the reset
    input  logic dest_clk,  // clocks the synchronizer
    output logic dest_arst  // the reset, DEST_SYNC_FF clocks longer
);
  wire active = RST_ACTIVE_HIGH != 0 ? src_arst : !src_arst;
  logic [DEST_SYNC_FF-1:0] stages_q = '0;
  always_ff @(posedge dest_clk or posedge active) begin
    if (active) stages_q <= '1;
    else stages_q <= stages_q << 1;
  end
  assign dest_arst = stages_q[DEST_SYNC_FF-1] == (RST_ACTIVE_HIGH != 0);
endmodule
