`default_nettype none

// Turns the key matrix into a small organ, and counts the presses.
module board_test_keys #(
    parameter int ClockHz = 1_000_000
) (
    input  wire logic            clk_i,       // runs at ClockHz
    input  wire logic            rst_i,       // clears digits_o
    output      logic [ 4:0]     rows_no,     // to the pins
    input  wire logic [ 3:0]     columns_ni,  // from the pins
    output      logic [19:0]     keys_o,      // bit 4 x row + column; 1 is held
    output      logic [3:0][3:0] digits_o,    // row and column of the last key, then the count
    output      logic            buzzer_o     // the last key's pitch, while it is held
);

  // The scale of C major, upwards from middle C.
  localparam logic [11:0] PitchHz[20] = '{
      262, 294, 330, 349, 392, 440, 494, 523, 587, 659,
      698, 784, 880, 988, 1047, 1175, 1319, 1397, 1568, 1760
  };

  key_scan #(.ClockHz(ClockHz)) scan (.clk_i, .rows_no, .columns_ni, .keys_o);

  logic [19:0] held_q = '0;
  logic [4:0] last_q = '0;
  logic [19:0] pressed;

  assign pressed = keys_o & ~held_q;

  always_ff @(posedge clk_i) begin
    if (rst_i) begin
      last_q <= '0;
    end else if (pressed != '0) begin
      for (int key = 0; key < 20; key++) begin
        if (pressed[key]) last_q <= 5'(key);
      end
    end
    held_q <= keys_o;
  end

  bcd_counter #(.Digits(2), .Saturate(1'b0)) presses (
      .clk_i,
      .clear_i (rst_i),
      .add_i   (pressed != '0),
      .amount_i(4'd1),
      .digits_o(digits_o[1:0])
  );

  assign digits_o[3:2] = {4'(last_q[4:2]), 4'(last_q[1:0])};

  tone #(.ClockHz(ClockHz)) organ (
      .clk_i,
      .hz_i  (held_q[last_q] && !rst_i ? PitchHz[last_q] : '0),
      .wave_o(buzzer_o)
  );

endmodule

`default_nettype wire
