`default_nettype none

// Receives bytes from a PS/2 keyboard. A frame is a low start bit, eight data bits with the lowest
// first, odd parity and a high stop bit, each read as the keyboard's clock falls. A frame that is
// wrong or breaks off is dropped.
module ps2_receiver #(
    parameter int ClockHz   = 25_000_000,  // 200 kHz at least
    parameter int TimeoutUs = 250          // a bit lasts 100 us at most
) (
    input  wire logic       clk_i,       // runs at ClockHz
    input  wire logic       rst_i,       // forgets the last byte
    input  wire logic       ps2_clk_i,   // from the pin; rests high
    input  wire logic       ps2_data_i,  // from the pin; rests high
    output      logic [7:0] data_o,      // the last good byte
    output      logic       valid_o      // high for one clock with each good byte
);

  localparam int Timeout = ClockHz / 1000 * TimeoutUs / 1000;
  typedef logic [$clog2(Timeout+1)-1:0] timer_t;

  logic ps2_clk, ps2_data;

  synchronizer #(
      .Width  (2),
      .Initial('1)
  ) line_sync (
      .clk_i,
      .async_i({ps2_clk_i, ps2_data_i}),
      .sync_o ({ps2_clk, ps2_data})
  );

  logic last_clk_q = 1'b1;
  logic [3:0] count_q = '0;  // bits of this frame so far
  logic [9:0] frame_q = '0;  // parity, data, start
  timer_t patience_q = '0;
  logic [7:0] data_q = '0;
  logic valid_q = 1'b0;

  always_ff @(posedge clk_i) begin
    valid_q <= 1'b0;
    if (last_clk_q && !ps2_clk) begin
      if (count_q == 4'd10 && !frame_q[0] && ^frame_q[9:1] && ps2_data) begin
        data_q  <= frame_q[8:1];
        valid_q <= 1'b1;
      end
      frame_q <= {ps2_data, frame_q[9:1]};
      count_q <= count_q == 4'd10 ? '0 : count_q + 1'b1;
      patience_q <= timer_t'(Timeout);
    end else if (count_q != '0) begin
      if (patience_q == '0) count_q <= '0;
      patience_q <= patience_q - 1'b1;
    end
    last_clk_q <= ps2_clk;
    if (rst_i) data_q <= '0;
  end

  assign data_o  = data_q;
  assign valid_o = valid_q;

endmodule

`default_nettype wire
