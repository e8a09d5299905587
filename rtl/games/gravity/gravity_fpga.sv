`default_nettype none

// Gravity Runner on the board's own clock.
module gravity_fpga (
    input  wire logic       clk_i,        // 100 MHz
    input  wire logic       rst_ni,       // RSTN, low while pressed
    input  wire logic       pull_up_i,    // SW0: gravity points up
    input  wire logic [1:0] mode_i,       // SW2, SW1: 00 title, 01 play, 10 pause, 11 game over
    input  wire logic       tear_i,       // SW15, a fault: the picture reads the live state
    input  wire logic       slide_i,      // SW14, a fault: textures stick to the screen
    output      logic [3:0] red_o,        // VGA
    output      logic [3:0] green_o,      // VGA
    output      logic [3:0] blue_o,       // VGA
    output      logic       hsync_no,     // VGA, 31.25 kHz
    output      logic       vsync_no,     // VGA, 59.52 Hz
    output      logic [3:0] anodes_no,    // score: 0 selects a digit
    output      logic [7:0] segments_no,  // score: 0 lights a segment
    output      logic [1:0] leds_o,       // bits 1 and 0 of the score
    output      logic       beep_o        // buzzer
);

  logic pixel_clk;

  pixel_clock divider (.clk_i, .clk_o(pixel_clk));

  gravity core (
      .clk_i(pixel_clk),
      .rst_ni,
      .pull_up_i,
      .mode_i,
      .tear_i,
      .slide_i,
      .red_o,
      .green_o,
      .blue_o,
      .hsync_no,
      .vsync_no,
      .anodes_no,
      .segments_no,
      .leds_o,
      .beep_o
  );

endmodule

`default_nettype wire
