`default_nettype none

// Counts in decimal, four bits to a digit, so that a display needs no division.
module bcd_counter #(
    parameter int Digits   = 4,
    parameter bit Saturate = 1'b1  // stop at all nines; otherwise wrap round
) (
    input  wire logic                   clk_i,     // clock
    input  wire logic                   clear_i,   // back to zero; wins over add_i
    input  wire logic                   add_i,     // add amount_i on this clock
    input  wire logic [       3:0]      amount_i,  // 0 to 9
    output      logic [Digits-1:0][3:0] digits_o   // digit 0 is the units
);

  typedef logic [Digits-1:0][3:0] digits_t;

  function automatic digits_t plus(digits_t digits, logic [3:0] amount);
    logic [4:0] carry = 5'(amount);
    for (int i = 0; i < Digits; i++) begin
      logic [4:0] sum = 5'(digits[i]) + carry;
      carry = 5'(sum > 9);
      digits[i] = 4'(sum > 9 ? sum - 5'd10 : sum);
    end
    return Saturate && carry != 0 ? {Digits{4'd9}} : digits;
  endfunction

  digits_t digits_q = '0;

  always_ff @(posedge clk_i) begin
    if (clear_i) digits_q <= '0;
    else if (add_i) digits_q <= plus(digits_q, amount_i);
  end

  assign digits_o = digits_q;

endmodule

`default_nettype wire
