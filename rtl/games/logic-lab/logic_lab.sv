`default_nettype none

// The first circuits of a course, side by side: gates, adders, a 7-segment decoder, a flip-flop
// and two counters. The board's clock serves only the debouncer, the eight digits and the picture.
module logic_lab #(
    parameter int ClockHz = 25_000_000
) (
    input  wire logic        clk_i,           // pixel clock
    input  wire logic        rst_ni,          // RSTN: clears the flip-flop and the counters
    input  wire logic [15:0] switches_i,      // SW15 to SW0
    output      logic        key_row_no,      // key matrix: 0 selects row 0
    input  wire logic        button_ni,       // key X0Y0: 0 is pressed
    output      logic [ 7:0] leds_o,          // sub-board: bit 7 is D1, the leftmost
    output      logic [ 3:0] anodes_no,       // sub-board: 0 selects a digit
    output      logic [ 7:0] segments_no,     // sub-board: a to g, then the point; 0 is lit
    output      logic        digit_shift_o,   // 8 digits: clock
    output      logic        digit_data_no,   // 8 digits: data
    output      logic        digit_clear_no,  // 8 digits: clear
    output      logic        digit_power_o,   // 8 digits: supply
    output      logic [ 3:0] red_o,           // VGA red
    output      logic [ 3:0] green_o,         // VGA green
    output      logic [ 3:0] blue_o,          // VGA blue
    output      logic        hsync_no,        // VGA line sync
    output      logic        vsync_no         // VGA frame sync
);

  logic a, b, carry_in, d;
  logic [3:0] x, y, digit;

  assign {x, y, digit, d, a, b, carry_in} = switches_i;

  // Gates and adders
  logic [3:0] gates;
  logic [4:0] total;
  logic sum, carry;

  four_gates basics (
      .a_i   (a),
      .b_i   (b),
      .and_o (gates[3]),
      .or_o  (gates[2]),
      .xor_o (gates[1]),
      .nand_o(gates[0])
  );

  full_adder one_bit (.a_i(a), .b_i(b), .carry_i(carry_in), .sum_o(sum), .carry_o(carry));
  ripple_adder four_bits (.x_i(x), .y_i(y), .total_o(total));

  // The decoder drives the rightmost digit alone, so nothing needs scanning.
  assign anodes_no   = 4'b1110;
  assign segments_no = ~{1'b0, seven_segment_pkg::segments(digit)};

  // The key is the clock, to show what an edge does. A real design would use it as an enable.
  logic pressed, q;
  logic [3:0] raw_count, clean_count;

  assign key_row_no = 1'b0;
  assign pressed = !button_ni;

  flip_flop store (.clk_i(pressed), .rst_ni, .d_i(d), .q_o(q));
  edge_counter raw (.clk_i(pressed), .rst_ni, .count_o(raw_count));

  // The second counter gets the same key without its chatter.
  localparam int SlowHz = 100_000;

  logic slow_tick, slow_clk, noisy, steady;

  ticker #(.ClockHz(ClockHz), .RateHz(SlowHz)) pace (.clk_i, .restart_i(1'b0), .tick_o(slow_tick));
  slow_clock gate (.clk_i, .enable_i(slow_tick), .clk_o(slow_clk));
  synchronizer key_sync (.clk_i(slow_clk), .async_i(pressed), .sync_o(noisy));
  debounce #(.ClockHz(SlowHz)) debouncer (.clk_i(slow_clk), .noisy_i(noisy), .steady_o(steady));
  edge_counter clean (.clk_i(steady), .rst_ni, .count_o(clean_count));

  assign leds_o = {gates, carry, sum, 1'b0, q};

  serial_display #(.ClockHz(SlowHz), .Width(64)) counts (
      .clk_i(slow_clk),
      .lamps_i({
        1'b0, seven_segment_pkg::segments(raw_count), 49'b0, seven_segment_pkg::segments(clean_count)
      }),
      .shift_o(digit_shift_o),
      .data_no(digit_data_no),
      .clear_no(digit_clear_no),
      .power_o(digit_power_o)
  );

  logic_lab_picture picture (
      .clk_i,
      .switches_i,
      .gates_i (gates),
      .adder_i ({carry, sum}),
      .total_i (total),
      .q_i     (q),
      .counts_i({raw_count, clean_count}),
      .rgb_o   ({red_o, green_o, blue_o}),
      .hsync_no,
      .vsync_no
  );

endmodule

`default_nettype wire
