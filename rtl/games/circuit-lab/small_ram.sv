`default_nettype none

// A RAM of eight words. It is written at a clock's edge, and read at any time.
module small_ram (
    input  wire logic       clk,
    input  wire logic       write,  // 1 stores data_in at the address
    input  wire logic [2:0] address,
    input  wire logic [3:0] data_in,
    output      logic [3:0] data_out
);

  logic [3:0] words[8] = '{default: 0};

  always_ff @(posedge clk) begin
    if (write) words[address] <= data_in;
  end

  assign data_out = words[address];

endmodule

`default_nettype wire
