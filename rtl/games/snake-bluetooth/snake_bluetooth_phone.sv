`default_nettype none

// Reads the phone's pad from the Bluetooth module's serial line. A press sends 01 to 04. A release
// sends F1 to F4 and changes nothing, because the snake keeps going.
module snake_bluetooth_phone
  import snake_pkg::*;
#(
    parameter int ClockHz = 100_000
) (
    input  wire logic             clk_i,   // runs at ClockHz
    input  wire logic             rst_i,   // forgets the last byte
    input  wire logic             rx_i,    // from the pin
    output      logic       [7:0] byte_o,  // the last byte, whatever it was
    output      direction_e       press_o  // a key, for one clock; otherwise STOP
);

  logic valid;

  uart_receiver #(.ClockHz(ClockHz), .Baud(9600)) uart (.clk_i, .rst_i, .rx_i, .data_o(byte_o), .valid_o(valid));

  always_comb begin
    press_o = STOP;
    if (valid) begin
      case (byte_o)
        8'h01:   press_o = UP;
        8'h02:   press_o = DOWN;
        8'h03:   press_o = LEFT;
        8'h04:   press_o = RIGHT;
        default: ;
      endcase
    end
  end

endmodule

`default_nettype wire
