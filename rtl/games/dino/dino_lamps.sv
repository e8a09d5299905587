`default_nettype none

// Shows best score and score on the eight digits, and the score alone on the sub-board's four.
module dino_lamps
  import dino_pkg::*;
(
    input  wire logic       clk_i,           // game clock
    input  wire score_t     score_i,         // this run
    input  wire score_t     best_i,          // the best since reset
    output      logic       digit_shift_o,   // 8 digits: clock
    output      logic       digit_data_no,   // 8 digits: data
    output      logic       digit_clear_no,  // 8 digits: clear
    output      logic       digit_power_o,   // 8 digits: supply
    output      logic [3:0] anodes_no,       // sub-board: 0 selects a digit
    output      logic [7:0] segments_no      // sub-board: a to g, then the point
);

  logic [7:0][7:0] segments;

  for (genvar i = 0; i < 4; i++) begin : gen_digit
    assign segments[i]   = {1'b0, seven_segment_pkg::segments(score_i[i])};
    assign segments[i+4] = {i == 0, seven_segment_pkg::segments(best_i[i])};
  end

  serial_display #(.ClockHz(GameHz), .Width(64)) main_digits (
      .clk_i,
      .lamps_i (segments),
      .shift_o (digit_shift_o),
      .data_no (digit_data_no),
      .clear_no(digit_clear_no),
      .power_o (digit_power_o)
  );

  scanned_digits #(.ClockHz(GameHz)) sub_digits (
      .clk_i,
      .digits_i(score_i),
      .points_i(4'b0000),
      .anodes_no,
      .segments_no
  );

endmodule

`default_nettype wire
