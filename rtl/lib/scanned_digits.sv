`default_nettype none

// Drives four digits that share their segment lines, by lighting one after another too fast to see.
module scanned_digits #(
    parameter int ClockHz = 25_000_000,
    parameter int DigitHz = 1000  // how often the next digit takes its turn
) (
    input  wire logic            clk_i,       // runs at ClockHz
    input  wire logic [3:0][3:0] digits_i,    // hexadecimal; digit 0 is the rightmost
    input  wire logic [3:0]      points_i,    // 1 lights that digit's point
    output      logic [3:0]      anodes_no,   // 0 selects a digit
    output      logic [7:0]      segments_no  // a to g, then the point; 0 is lit
);

  logic next_digit;

  ticker #(
      .ClockHz(ClockHz),
      .RateHz (DigitHz)
  ) pace (
      .clk_i,
      .restart_i(1'b0),
      .tick_o   (next_digit)
  );

  logic [1:0] turn_q = '0;
  logic [3:0] anodes_nq = '1;
  logic [7:0] segments_nq = '1;

  always_ff @(posedge clk_i) begin
    if (next_digit) begin
      anodes_nq <= ~(4'b0001 << turn_q);
      segments_nq <= ~{points_i[turn_q], seven_segment_pkg::segments(digits_i[turn_q])};
      turn_q <= turn_q + 1'b1;
    end
  end

  assign anodes_no   = anodes_nq;
  assign segments_no = segments_nq;

endmodule

`default_nettype wire
