`default_nettype none

// Read-only memory. As in a block RAM, the word comes one clock after its address.
module rom #(
    parameter int Width = 12,
    parameter int Depth = 256,
    parameter File = ""  // one hexadecimal word a line
) (
    input  wire logic                     clk_i,      // the reader's clock
    input  wire logic                     enable_i,   // read; while low, data_o keeps its word
    input  wire logic [$clog2(Depth)-1:0] address_i,  // below Depth
    output      logic [        Width-1:0] data_o      // the word last read
);

  logic [Width-1:0] words[Depth];
  logic [Width-1:0] data_q = '0;

  initial $readmemh(File, words);

  always_ff @(posedge clk_i) begin
    if (enable_i) data_q <= words[address_i];
  end

  assign data_o = data_q;

endmodule

`default_nettype wire
