`default_nettype none

// The same on the board's own 48 MHz clock.
module dino_espier_fpga (
    input  wire logic       clk_i,        // 48 MHz
    input  wire logic       rst_ni,       // BTN3
    input  wire logic       cheat_ni,     // BTN0: float above everything
    input  wire logic       ps2_clk_i,    // keyboard clock
    input  wire logic       ps2_data_i,   // keyboard data
    output      logic [3:0] anodes_no,    // 0 selects a digit
    output      logic [7:0] segments_no,  // a to g, then the point
    output      logic       buzzer_o,     // to the buzzer
    output      logic [4:0] red_o,        // VGA red
    output      logic [5:0] green_o,      // VGA green
    output      logic [4:0] blue_o,       // VGA blue
    output      logic       hsync_no,     // VGA line sync
    output      logic       vsync_no      // VGA frame sync
);

  logic pixel_clk;

  pixel_clock #(.Divisor(2)) divider (.clk_i, .clk_o(pixel_clk));

  dino_espier core (
      .clk_i(pixel_clk),
      .rst_ni,
      .cheat_ni,
      .ps2_clk_i,
      .ps2_data_i,
      .anodes_no,
      .segments_no,
      .buzzer_o,
      .red_o,
      .green_o,
      .blue_o,
      .hsync_no,
      .vsync_no
  );

endmodule

`default_nettype wire
