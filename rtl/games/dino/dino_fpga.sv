// The design on the real board, whose clock runs at 100 MHz.
module dino_fpga (
    input  logic       clk_i,             // 100 MHz
    input  logic       rst_ni,            // RSTN
    input  logic       cheat_i,           // SW0: float above everything
    input  logic       unsigned_speed_i,  // SW15, fault: the speed is not sign-extended
    input  logic       no_latency_i,      // SW14, fault: the ROMs' latency is ignored
    input  logic       half_clock_i,      // SW13, fault: the picture is scanned at half the rate
    input  logic       ps2_clk_i,         // keyboard clock
    input  logic       ps2_data_i,        // keyboard data
    output logic       digit_shift_o,     // 8 digits: clock
    output logic       digit_data_no,     // 8 digits: data
    output logic       digit_clear_no,    // 8 digits: clear
    output logic       digit_power_o,     // 8 digits: supply
    output logic [3:0] anodes_no,         // sub-board: 0 selects a digit
    output logic [7:0] segments_no,       // sub-board: a to g, then the point
    output logic [7:0] leds_o,            // sub-board: key (2), reset, released, over
    output logic       buzzer_o,          // sub-board buzzer
    output logic [3:0] red_o,             // VGA red
    output logic [3:0] green_o,           // VGA green
    output logic [3:0] blue_o,            // VGA blue
    output logic       hsync_no,          // VGA line sync
    output logic       vsync_no           // VGA frame sync
);

  logic pixel_clk;

  pixel_clock divider (.clk_i, .clk_o(pixel_clk));
  dino core (.clk_i(pixel_clk), .*);

endmodule
