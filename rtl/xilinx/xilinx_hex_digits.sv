// The number that a string of hexadecimal digits stands for. Xilinx's macros take their reset values so.
module xilinx_hex_digits #(
    parameter int Width = 8,
    parameter logic [8*256-1:0] Digits = "0"
) (
    output logic [Width-1:0] value_o  // the number
);

  function automatic logic [Width-1:0] value_of(input logic [8*256-1:0] digits);
    // verilator lint_off UNUSED
    logic [1023:0] value;
    // verilator lint_on UNUSED
    value = '0;
    // A letter has bit 6 set, and its low bits count from 1.
    for (int i = 0; i < 256; i++) value[4*i+:4] = digits[8*i+:4] + (digits[8*i+6] ? 4'd9 : 4'd0);
    value_of = Width'(value);
  endfunction

  localparam logic [Width-1:0] Value = value_of(Digits);

  assign value_o = Value;

endmodule
