`default_nettype none

// Drives both displays and both rows of LEDs.
module board_test_lamps #(
    parameter int ClockHz = 1_000_000
) (
    input  wire logic            clk_i,           // runs at ClockHz
    input  wire logic            all_on_i,        // lights every lamp
    input  wire logic [15:0]     leds_i,          // the sub-board repeats the low eight
    input  wire logic [7:0][3:0] main_digits_i,   // hexadecimal; digit 0 is the rightmost
    input  wire logic [3:0][3:0] sub_digits_i,    // the same for the sub-board
    output      logic            led_shift_o,     // 16 LEDs: clock
    output      logic            led_data_no,     // 16 LEDs: data
    output      logic            led_clear_no,    // 16 LEDs: clear
    output      logic            led_power_o,     // 16 LEDs: supply
    output      logic            digit_shift_o,   // 8 digits: clock
    output      logic            digit_data_no,   // 8 digits: data
    output      logic            digit_clear_no,  // 8 digits: clear
    output      logic            digit_power_o,   // 8 digits: supply
    output      logic [ 3:0]     anodes_no,       // sub-board: 0 selects a digit
    output      logic [ 7:0]     segments_no,     // sub-board: a to g, then the point
    output      logic [ 7:0]     leds_o           // sub-board LEDs
);

  localparam logic [7:0] MainPoints = 8'b0001_0100;

  logic [15:0] leds;
  logic [7:0][7:0] segments;

  assign leds   = all_on_i ? '1 : leds_i;
  assign leds_o = leds[7:0];

  for (genvar i = 0; i < 8; i++) begin : gen_digit
    assign segments[i] =
        all_on_i ? '1 : {MainPoints[i], seven_segment_pkg::segments(main_digits_i[i])};
  end

  serial_display #(.ClockHz(ClockHz), .Width(16)) main_leds (
      .clk_i,
      .lamps_i (leds),
      .shift_o (led_shift_o),
      .data_no (led_data_no),
      .clear_no(led_clear_no),
      .power_o (led_power_o)
  );

  serial_display #(.ClockHz(ClockHz), .Width(64)) main_digits (
      .clk_i,
      .lamps_i (segments),
      .shift_o (digit_shift_o),
      .data_no (digit_data_no),
      .clear_no(digit_clear_no),
      .power_o (digit_power_o)
  );

  scanned_digits #(.ClockHz(ClockHz)) sub_digits (
      .clk_i,
      .digits_i(all_on_i ? 16'h8888 : sub_digits_i),
      .points_i(all_on_i ? 4'b1111 : 4'b0100),
      .anodes_no,
      .segments_no
  );

endmodule

`default_nettype wire
