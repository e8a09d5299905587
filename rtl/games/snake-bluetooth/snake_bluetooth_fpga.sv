`default_nettype none

// The Bluetooth snake on the board's own 100 MHz clock.
module snake_bluetooth_fpga (
    input  wire logic       clk_i,           // 100 MHz
    input  wire logic       rst_ni,          // RSTN
    input  wire logic       ready_i,         // SW0
    input  wire logic       again_i,         // SW2
    input  wire logic [2:0] faults_i,        // SW15 to SW13
    input  wire logic       uart_rx_i,       // from the Bluetooth module
    output      logic [4:0] key_rows_no,     // BTN_X
    input  wire logic [3:0] key_columns_ni,  // BTN_Y
    output      logic       led_clk_o,       // serial LEDs
    output      logic       led_data_no,     // serial LEDs
    output      logic       led_clear_no,    // serial LEDs
    output      logic       led_power_o,     // serial LEDs
    output      logic [3:0] anodes_no,       // sub-board digits, kept dark
    output      logic [3:0] vga_red_o,       // to the monitor
    output      logic [3:0] vga_green_o,     // to the monitor
    output      logic [3:0] vga_blue_o,      // to the monitor
    output      logic       vga_hsync_no,    // to the monitor
    output      logic       vga_vsync_no     // to the monitor
);

  logic pixel_clk;

  pixel_clock divider (.clk_i, .clk_o(pixel_clk));

  snake_bluetooth core (
      .clk_i(pixel_clk),
      .rst_ni,
      .ready_i,
      .again_i,
      .faults_i,
      .uart_rx_i,
      .key_rows_no,
      .key_columns_ni,
      .led_clk_o,
      .led_data_no,
      .led_clear_no,
      .led_power_o,
      .anodes_no,
      .vga_red_o,
      .vga_green_o,
      .vga_blue_o,
      .vga_hsync_no,
      .vga_vsync_no
  );

endmodule

`default_nettype wire
