`default_nettype none

// Sends an 8N1 serial byte. It needs no queue, because bytes cannot arrive faster than they leave.
module board_test_echo #(
    parameter int ClockHz = 1_000_000,
    parameter int Baud    = 9600
) (
    input  wire logic       clk_i,   // runs at ClockHz
    input  wire logic       send_i,  // start now
    input  wire logic [7:0] data_i,  // the byte to send
    output      logic       tx_o     // to the pin; rests high
);

  logic next_bit;

  ticker #(.ClockHz(ClockHz), .RateHz(Baud)) pace (.clk_i, .restart_i(send_i), .tick_o(next_bit));

  logic [8:0] frame_q = '1;  // the ones that follow the data are the stop bit and the rest level

  always_ff @(posedge clk_i) begin
    if (send_i) frame_q <= {data_i, 1'b0};
    else if (next_bit) frame_q <= {1'b1, frame_q[8:1]};
  end

  assign tx_o = frame_q[0];

endmodule

`default_nettype wire
