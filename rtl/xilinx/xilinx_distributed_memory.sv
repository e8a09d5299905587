// The Distributed Memory Generator: a ROM or RAM in look-up tables. It is written at a clock edge and read without
// one. The first port reads and writes; the second only reads.
module xilinx_distributed_memory #(
    parameter int Width = 8,
    parameter int Depth = 64,
    parameter int AddressWidth = 6,
    parameter File = "",  // every word, in hexadecimal
    parameter bit Writes = 0,
    parameter bit RegistersInputs = 0,
    parameter bit RegistersSecondAddress = 0,
    parameter bit EnableGatesWrite = 0,  // input_enable_i also holds the register of write_i
    parameter bit RegistersOutputs = 0,
    parameter bit Pipelined = 0,
    parameter bit ClearNeedsEnable = 1,
    parameter logic [Width-1:0] InitialOutput = '0
) (
    // verilator lint_off UNUSED
    input  logic                    clk_i,             // writes, and clocks the first port's registers
    input  logic                    input_enable_i,    // for the input registers
    input  logic                    write_i,           // store data_i
    input  logic [AddressWidth-1:0] address_i,         // past the end, it reads 0 and writes nothing
    input  logic [       Width-1:0] data_i,            // the word to write
    input  logic                    enable_i,          // for data_q_o
    input  logic                    reset_i,           // zeroes data_q_o at once
    input  logic                    clear_i,           // zeroes data_q_o at the next edge
    output logic [       Width-1:0] data_o,            // the word at the address
    output logic [       Width-1:0] data_q_o,          // the same, registered
    input  logic                    second_clk_i,      // clocks the second port's registers
    input  logic [AddressWidth-1:0] second_address_i,  // as for the first port
    input  logic                    second_enable_i,   // as for the first port
    input  logic                    second_reset_i,    // as for the first port
    input  logic                    second_clear_i,    // as for the first port
    output logic [       Width-1:0] second_data_o,     // as for the first port
    output logic [       Width-1:0] second_data_q_o    // as for the first port
);

  logic [Width-1:0] words[Depth];

  initial $readmemh(File, words);

  logic write, enable, second_enable;
  logic [AddressWidth-1:0] address, second_address;
  logic [Width-1:0] data;

  if (RegistersInputs) begin : g_input_registers
    logic write_q = 1'b0, enable_q = 1'b0;
    logic [AddressWidth-1:0] address_q = '0;
    logic [Width-1:0] data_q = '0;

    always_ff @(posedge clk_i) begin
      if (Writes ? input_enable_i : enable_i) {address_q, data_q} <= {address_i, data_i};
      if (input_enable_i || !EnableGatesWrite) write_q <= write_i;
      enable_q <= enable_i;
    end
    assign {write, enable, address, data} = {write_q, enable_q, address_q, data_q};
  end else begin : g_inputs
    assign write = write_i;
    assign enable = enable_i;
    assign address = address_i;
    assign data = data_i;
  end

  if (RegistersSecondAddress) begin : g_second_registers
    logic enable_q = 1'b0;
    logic [AddressWidth-1:0] address_q = '0;

    always_ff @(posedge second_clk_i) begin
      if (second_enable_i) address_q <= second_address_i;
      enable_q <= second_enable_i;
    end
    assign {second_enable, second_address} = {enable_q, address_q};
  end else begin : g_second_inputs
    assign second_enable  = second_enable_i;
    assign second_address = second_address_i;
  end

  if (Writes) begin : g_write
    always @(posedge clk_i) begin
      if (write && 32'(address) < Depth) words[32'(address)] <= data;
    end
  end

  assign data_o = 32'(address) < Depth ? words[32'(address)] : '0;
  assign second_data_o = 32'(second_address) < Depth ? words[32'(second_address)] : '0;

  if (RegistersOutputs) begin : g_output_registers
    logic [Width-1:0] pipe_q = '0, first_q = InitialOutput, second_pipe_q = '0, second_q = InitialOutput;

    always_ff @(posedge clk_i or posedge reset_i) begin
      if (reset_i) {first_q, pipe_q} <= '0;
      else if (clear_i && (enable || !ClearNeedsEnable)) {first_q, pipe_q} <= '0;
      else if (enable) {first_q, pipe_q} <= {Pipelined ? pipe_q : data_o, data_o};
    end

    always_ff @(posedge second_clk_i or posedge second_reset_i) begin
      if (second_reset_i) {second_q, second_pipe_q} <= '0;
      else if (second_clear_i && (second_enable || !ClearNeedsEnable)) {second_q, second_pipe_q} <= '0;
      else if (second_enable) {second_q, second_pipe_q} <= {Pipelined ? second_pipe_q : second_data_o, second_data_o};
    end

    assign data_q_o = first_q;
    assign second_data_q_o = second_q;
  end else begin : g_no_output_registers
    assign data_q_o = '0;
    assign second_data_q_o = '0;
  end
  // verilator lint_on UNUSED

endmodule
