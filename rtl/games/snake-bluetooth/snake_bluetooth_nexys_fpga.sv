`default_nettype none

// The same on the board's own 100 MHz clock.
module snake_bluetooth_nexys_fpga (
    input  wire logic        clk_i,         // 100 MHz
    input  wire logic        rst_ni,        // CPU_RESETN
    input  wire logic        ready_i,       // SW0
    input  wire logic        again_i,       // SW2
    input  wire logic [2:0]  faults_i,      // SW15 to SW13
    input  wire logic        uart_rx_i,     // from the Bluetooth module, on Pmod JD
    input  wire logic [3:0]  buttons_i,     // BTNU, BTNL, BTND, BTNR
    output      logic [15:0] leds_o,        // 1 is lit
    output      logic [3:0]  vga_red_o,     // to the monitor
    output      logic [3:0]  vga_green_o,   // to the monitor
    output      logic [3:0]  vga_blue_o,    // to the monitor
    output      logic        vga_hsync_no,  // to the monitor
    output      logic        vga_vsync_no   // to the monitor
);

  logic pixel_clk;

  pixel_clock divider (.clk_i, .clk_o(pixel_clk));

  snake_bluetooth_nexys core (
      .clk_i(pixel_clk),
      .rst_ni,
      .ready_i,
      .again_i,
      .faults_i,
      .uart_rx_i,
      .buttons_i,
      .leds_o,
      .vga_red_o,
      .vga_green_o,
      .vga_blue_o,
      .vga_hsync_no,
      .vga_vsync_no
  );

endmodule

`default_nettype wire
