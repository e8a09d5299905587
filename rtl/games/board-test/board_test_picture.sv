`default_nettype none

// The test picture: a border, colour bars, a ramp for each channel, and the live inputs.
module board_test_picture
  import vga_pkg::*;
(
    input  wire logic        clk_i,        // pixel clock
    input  wire logic [15:0] switches_i,   // 1 is up
    input  wire logic [19:0] keys_i,       // bit 4 x row + column; 1 is held
    input  wire logic [ 7:0] ps2_byte_i,   // shown in hexadecimal
    input  wire logic [ 7:0] uart_byte_i,  // shown in hexadecimal
    output      rgb_t        rgb_o,        // to the pins
    output      logic        hsync_no,     // to the pin
    output      logic        vsync_no      // to the pin
);

  localparam coord_t CardLeft = 64, CardWidth = 512;
  localparam coord_t BarsTop = 64, RampsTop = 160, RampsEnd = 288, PanelTop = 336;
  localparam rgb_t White = 12'hFFF, Paper = 12'h123, Grid = 12'h234, Idle = 12'h567, On = 12'hFC2;
  localparam rgb_t Bars[8] = '{
      12'hFFF, 12'hFF0, 12'h0FF, 12'h0F0, 12'hF0F, 12'hF00, 12'h00F, 12'h000
  };
  localparam rgb_t Ramps[4] = '{12'hF00, 12'h0F0, 12'h00F, 12'hFFF};

  coord_t x, y;
  logic visible;

  vga_timing #(.Latency(2)) timing (
      .clk_i,
      .enable_i (1'b1),
      .x_o      (x),
      .y_o      (y),
      .visible_o(visible),
      .hsync_no,
      .vsync_no
  );

  // Sixteen sliders of 20x48, then twenty keys of 32x24. `u` and `v` count from the panel's corner.
  function automatic rgb_t panel(logic [8:0] u, coord_t v, rgb_t behind);
    if (u < 16 * 20 && v < 48 && u % 20 < 16) begin
      logic up = switches_i[15-u/20];
      logic knob = u % 20 >= 2 && u % 20 < 14 && (up ? v >= 2 && v < 22 : v >= 26 && v < 46);
      return !knob ? '0 : up ? On : Idle;
    end
    if (u >= 384 && v < 5 * 24 && u[4:0] >= 4 && v % 24 < 20) begin
      if (keys_i[{3'(v / 10'd24), u[6:5]}]) return On;
      return u[4:0] >= 6 && u[4:0] < 30 && v % 24 >= 2 && v % 24 < 18 ? '0 : Idle;
    end
    return behind;
  endfunction

  function automatic rgb_t card();
    coord_t u = x - CardLeft;
    rgb_t behind = x[4:0] == '0 || y[4:0] == '0 ? Grid : Paper;
    if (x == 0 || x == coord_t'(ScreenWidth - 1)) return White;
    if (y == 0 || y == coord_t'(ScreenHeight - 1)) return White;
    if (u >= CardWidth || y < BarsTop) return behind;
    if (y < RampsTop) return Bars[u[8:6]];
    if (y < RampsEnd) return Ramps[2'((y - RampsTop) / 10'd32)] & {3{u[8:5]}};
    return panel(u[8:0], y - PanelTop, behind);
  endfunction

  function automatic logic [7:0] hex_digit(logic [3:0] digit);
    return digit < 10 ? "0" + 8'(digit) : "A" + 8'(digit) - 8'd10;
  endfunction

  logic [4:0] lit;

  text_label #(.Left(64), .Top(18), .Scale(4), .Length(16)) title (
      .clk_i, .show_i(1'b1), .text_i("SWORD BOARD TEST"), .x_i(x), .y_i(y), .lit_o(lit[0])
  );
  text_label #(.Left(64), .Top(312), .Length(8)) switches_caption (
      .clk_i, .show_i(1'b1), .text_i("SWITCHES"), .x_i(x), .y_i(y), .lit_o(lit[1])
  );
  text_label #(.Left(452), .Top(312), .Length(4)) keys_caption (
      .clk_i, .show_i(1'b1), .text_i("KEYS"), .x_i(x), .y_i(y), .lit_o(lit[2])
  );
  text_label #(.Left(64), .Top(410), .Length(7)) ps2_caption (
      .clk_i, .show_i(1'b1), .x_i(x), .y_i(y), .lit_o(lit[3]),
      .text_i({"PS/2 ", hex_digit(ps2_byte_i[7:4]), hex_digit(ps2_byte_i[3:0])})
  );
  text_label #(.Left(64), .Top(438), .Length(7)) uart_caption (
      .clk_i, .show_i(1'b1), .x_i(x), .y_i(y), .lit_o(lit[4]),
      .text_i({"UART ", hex_digit(uart_byte_i[7:4]), hex_digit(uart_byte_i[3:0])})
  );

  rgb_t card_q = '0;
  rgb_t rgb_q = '0;

  always_ff @(posedge clk_i) begin
    rgb_q <= lit != '0 ? White : card_q;
    if (visible) card_q <= card();
    else card_q <= '0;
  end

  assign rgb_o = rgb_q;

endmodule

`default_nettype wire
