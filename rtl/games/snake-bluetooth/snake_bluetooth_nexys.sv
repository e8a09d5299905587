`default_nettype none

// The Bluetooth snake on the Nexys 4 DDR.
module snake_bluetooth_nexys
  import snake_pkg::*;
#(
    parameter int ClockHz = 25_000_000,
    parameter int StepMs  = 800          // at level EASY
) (
    input  wire logic        clk_i,         // pixel clock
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

  localparam int GameHz = 90_909;  // not round, on purpose: see snake_food

  logic game_clk, rst, ready, again;
  snake_bluetooth_pkg::faults_t faults;
  arrows_t arrows;
  logic [3:0] buttons, held;
  colour_e colour;

  snake_game_clock #(.ClockHz(ClockHz), .GameHz(GameHz)) clock (.clk_i, .rst_ni, .game_clk_o(game_clk), .rst_o(rst));

  synchronizer #(.Width(5)) switch_sync (
      .clk_i  (game_clk),
      .async_i({faults_i, again_i, ready_i}),
      .sync_o ({faults, again, ready})
  );

  synchronizer #(.Width(4)) button_sync (.clk_i(game_clk), .async_i(buttons_i), .sync_o(buttons));

  debounce #(.ClockHz(GameHz), .Width(4)) contacts (.clk_i(game_clk), .noisy_i(buttons), .steady_o(held));

  assign arrows = '{up: held[3], left: held[2], down: held[1], right: held[0]};

  snake_bluetooth_game #(.GameHz(GameHz), .StepMs(StepMs)) game (
      .clk_i,
      .game_clk_i(game_clk),
      .rst_i     (rst),
      .arrows_i  (arrows),
      .ready_i   (ready),
      .again_i   (again),
      .faults_i  (faults),
      .rx_i      (uart_rx_i),
      .leds_o,
      .colour_o  (colour),
      .hsync_no  (vga_hsync_no),
      .vsync_no  (vga_vsync_no)
  );

  assign vga_red_o   = {4{colour[2]}};
  assign vga_green_o = {4{colour[1]}};
  assign vga_blue_o  = {4{colour[0]}};

endmodule

`default_nettype wire
