`default_nettype none

// The second set of circuits of a course, side by side: multiplexers, latches, a state machine,
// memories and a processor. Their ports have the short names of a textbook's figures.
module circuit_lab #(
    parameter int ClockHz = 25_000_000
) (
    input  wire logic        clk_i,        // pixel clock
    input  wire logic [15:0] switches_i,   // SW15 to SW0
    output      logic        key_row_no,   // key matrix: 0 selects row 0
    input  wire logic [ 1:0] keys_ni,      // X0Y1 and X0Y0: 0 is pressed
    output      logic [ 7:0] leds_o,       // sub-board: bit 7 is D1, the leftmost
    output      logic [ 3:0] anodes_no,    // sub-board: 0 selects a digit
    output      logic [ 7:0] segments_no,  // sub-board: a to g, then the point; 0 is lit
    output      logic [ 3:0] red_o,        // VGA red
    output      logic [ 3:0] green_o,      // VGA green
    output      logic [ 3:0] blue_o,       // VGA blue
    output      logic        hsync_no,     // VGA line sync
    output      logic        vsync_no      // VGA frame sync
);

  localparam int SlowHz = 100_000;

  logic slow_tick, slow_clk;

  ticker #(.ClockHz(ClockHz), .RateHz(SlowHz)) pace (.clk_i, .restart_i(1'b0), .tick_o(slow_tick));
  slow_clock gate (.clk_i, .enable_i(slow_tick), .clk_o(slow_clk));

  // Multiplexers and Karnaugh maps
  logic chosen, chosen_by_gates, e;

  multiplexer mux (.s(switches_i[2]), .a(switches_i[1]), .b(switches_i[0]), .y(chosen));
  gate_multiplexer gates (.s(switches_i[2]), .a(switches_i[1]), .b(switches_i[0]), .y(chosen_by_gates));
  segment_e segment (.a(switches_i[7]), .b(switches_i[6]), .c(switches_i[5]), .d(switches_i[4]), .e(e));

  // From latch to flip-flop. A latch's output is part of a loop.
  /* verilator lint_off UNOPTFLAT */
  logic sr_q, latch_q, pair_q, flop_q;
  /* verilator lint_on UNOPTFLAT */

  sr_latch sr (.s(switches_i[15]), .r(switches_i[14]), .q(sr_q));
  d_latch latch (.open(switches_i[12]), .d(switches_i[13]), .q(latch_q));
  master_slave pair (.clk(switches_i[12]), .d(switches_i[13]), .q(pair_q));
  plain_flip_flop flop (.clk(switches_i[12]), .d(switches_i[13]), .q(flop_q));

  // The circuits that follow have a clock, so their inputs are brought in step with it.
  logic [1:0] noisy_keys;
  logic [3:0] data;
  logic [2:0] address;
  logic waiting, write, step;

  assign key_row_no = 1'b0;

  synchronizer #(.Width(10)) inputs (
      .clk_i  (slow_clk),
      .async_i({~keys_ni, switches_i[11:8], switches_i[6:3]}),
      .sync_o ({noisy_keys, data, address, waiting})
  );
  debounce #(.ClockHz(SlowHz), .Width(2)) debouncer (
      .clk_i   (slow_clk),
      .noisy_i (noisy_keys),
      .steady_o({write, step})
  );

  // The traffic light
  logic second, red, yellow, green;

  ticker #(.ClockHz(SlowHz), .RateHz(1)) seconds (.clk_i(slow_clk), .restart_i(1'b0), .tick_o(second));
  traffic_light light (.clk(slow_clk), .tick(second), .waiting, .red, .yellow, .green);
  circuit_lab_picture picture (
      .clk_i,
      .lamps_i({red, yellow, green}),
      .rgb_o  ({red_o, green_o, blue_o}),
      .hsync_no,
      .vsync_no
  );

  // Memories
  logic [3:0] rom_data, ram_data;

  small_rom rom (.address, .data(rom_data));
  small_ram ram (.clk(slow_clk), .write, .address, .data_in(data), .data_out(ram_data));

  // The debounced key is the processor's clock, so that it can be followed step by step.
  logic [2:0] pc;
  logic [3:0] acc;

  processor cpu (.clk(step), .pc_o(pc), .acc_o(acc));

  assign leds_o = {chosen, chosen_by_gates, e, 1'b0, sr_q, latch_q, pair_q, flop_q};

  scanned_digits #(.ClockHz(SlowHz)) digits (
      .clk_i   (slow_clk),
      .digits_i({rom_data, ram_data, 1'b0, pc, acc}),
      .points_i(4'b0000),
      .anodes_no,
      .segments_no
  );

endmodule

`default_nettype wire
