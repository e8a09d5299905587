`default_nettype none

// The arrow keys on SWORD's key matrix: an upside-down T at the bottom left.
module snake_keypad
  import snake_pkg::*;
#(
    parameter int ClockHz = 10_000
) (
    input  wire logic          clk_i,       // runs at ClockHz
    output      logic    [4:0] rows_no,     // BTN_X
    input  wire logic    [3:0] columns_ni,  // BTN_Y
    output      arrows_t       arrows_o,    // 1 is held
    output      logic          any_press_o  // high for one clock as any of the 20 keys goes down
);

  logic [4:0][3:0] keys;
  logic [4:0][3:0] before_q = '0;

  key_scan #(.ClockHz(ClockHz)) scan (.clk_i, .rows_no, .columns_ni, .keys_o(keys));

  always_ff @(posedge clk_i) before_q <= keys;

  assign arrows_o = '{up: keys[3][1], left: keys[4][0], down: keys[4][1], right: keys[4][2]};
  assign any_press_o = |(keys & ~before_q);

endmodule

`default_nettype wire
