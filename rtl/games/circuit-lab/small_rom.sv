`default_nettype none

// A ROM of eight words, which are the first digits of pi.
module small_rom (
    input  wire logic [2:0] address,
    output      logic [3:0] data
);

  logic [3:0] words[8] = '{3, 1, 4, 1, 5, 9, 2, 6};

  assign data = words[address];

endmodule

`default_nettype wire
