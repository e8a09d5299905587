// The Divider Generator, with one division in every clock. The quotient is rounded towards zero, so the remainder has
// the sign of the dividend. Each field of a stream is padded to whole bytes.
module xilinx_divider #(
    parameter int DividendWidth = 16,
    parameter int DivisorWidth = 16,
    parameter bit Signed = 1,
    parameter int FractionWidth = 0,  // with its own sign bit; 0 for a remainder
    parameter int ResultWidth = 32,
    parameter int Latency = 20
) (
    input  logic                             clk_i,             // moves the pipeline on
    input  logic                             enable_i,          // while low, it stands still
    input  logic                             reset_ni,          // forgets the divisions on their way
    input  logic                             dividend_valid_i,  // a division needs both operands at once
    input  logic                             divisor_valid_i,   // likewise
    // verilator lint_off UNUSED
    input  logic [(DividendWidth+7)/8*8-1:0] dividend_i,        // what is divided
    input  logic [ (DivisorWidth+7)/8*8-1:0] divisor_i,         // what it is divided by
    // verilator lint_on UNUSED
    output logic                             valid_o,           // there is a result, Latency clocks later
    output logic                             by_zero_o,         // the divisor was 0, so the result means nothing
    output logic [          ResultWidth-1:0] result_o           // the quotient, above the remainder or the fraction
);

  localparam int Shift = FractionWidth == 0 ? 0 : Signed ? FractionWidth - 1 : FractionWidth;
  localparam int Width = (DividendWidth > DivisorWidth ? DividendWidth : DivisorWidth) + Shift + 1;
  localparam int LowWidth = FractionWidth == 0 ? (DivisorWidth + 7) / 8 * 8 : FractionWidth;

  // verilator lint_off WIDTH
  wire by_zero = divisor_i[DivisorWidth-1:0] == '0;
  wire signed [Width-1:0] dividend = $signed({Signed && dividend_i[DividendWidth-1], dividend_i[DividendWidth-1:0]});
  wire signed [Width-1:0] divisor = $signed({Signed && divisor_i[DivisorWidth-1], divisor_i[DivisorWidth-1:0]});
  wire signed [Width-1:0] nonzero = by_zero ? 1 : divisor;
  wire signed [Width-1:0] quotient = dividend / nonzero;
  wire signed [Width-1:0] remainder = dividend - quotient * nonzero;
  wire signed [Width-1:0] fraction = (remainder <<< Shift) / nonzero;
  wire signed [ResultWidth-LowWidth-1:0] high = quotient;
  wire signed [LowWidth-1:0] low = FractionWidth == 0 ? remainder : fraction;
  // verilator lint_on WIDTH

  xilinx_delay #(1, Latency) u_valid (clk_i, enable_i, !reset_ni, dividend_valid_i && divisor_valid_i, valid_o);
  xilinx_delay #(ResultWidth + 1, Latency) u_result (clk_i, enable_i, 1'b0, {by_zero, high, low}, {by_zero_o, result_o});

endmodule
