`default_nettype none

// The design on the real board, whose clock runs at 100 MHz.
module dino_fpga (
    input  wire logic       clk_i,             // 100 MHz
    input  wire logic       rst_ni,            // RSTN
    input  wire logic       cheat_i,           // SW0: float above everything
    input  wire logic       unsigned_speed_i,  // SW15, fault: the speed is not sign-extended
    input  wire logic       no_latency_i,      // SW14, fault: the ROMs' latency is ignored
    input  wire logic       half_clock_i,      // SW13, fault: the picture is scanned at half the rate
    input  wire logic       ps2_clk_i,         // keyboard clock
    input  wire logic       ps2_data_i,        // keyboard data
    output      logic       digit_shift_o,     // 8 digits: clock
    output      logic       digit_data_no,     // 8 digits: data
    output      logic       digit_clear_no,    // 8 digits: clear
    output      logic       digit_power_o,     // 8 digits: supply
    output      logic [3:0] anodes_no,         // sub-board: 0 selects a digit
    output      logic [7:0] segments_no,       // sub-board: a to g, then the point
    output      logic [7:0] leds_o,            // sub-board: key (2), reset, released, over
    output      logic       buzzer_o,          // sub-board buzzer
    output      logic [3:0] red_o,             // VGA red
    output      logic [3:0] green_o,           // VGA green
    output      logic [3:0] blue_o,            // VGA blue
    output      logic       hsync_no,          // VGA line sync
    output      logic       vsync_no           // VGA frame sync
);

  logic pixel_clk;

  pixel_clock divider (.clk_i, .clk_o(pixel_clk));
  dino core (
      .clk_i(pixel_clk),
      .rst_ni,
      .cheat_i,
      .unsigned_speed_i,
      .no_latency_i,
      .half_clock_i,
      .ps2_clk_i,
      .ps2_data_i,
      .digit_shift_o,
      .digit_data_no,
      .digit_clear_no,
      .digit_power_o,
      .anodes_no,
      .segments_no,
      .leds_o,
      .buzzer_o,
      .red_o,
      .green_o,
      .blue_o,
      .hsync_no,
      .vsync_no
  );

endmodule

`default_nettype wire
