`default_nettype none

// Receives 8N1 serial bytes: a low start bit, eight data bits with the lowest first, and a high stop
// bit. Each is sampled in its middle. A byte whose stop bit is low is dropped.
module uart_receiver #(
    parameter int ClockHz = 25_000_000,  // eight times Baud at least
    parameter int Baud    = 9600
) (
    input  wire logic       clk_i,   // runs at ClockHz
    input  wire logic       rst_i,   // forgets the last byte
    input  wire logic       rx_i,    // from the pin; rests high
    output      logic [7:0] data_o,  // the last good byte
    output      logic       valid_o  // high for one clock with each good byte
);

  typedef enum logic [2:0] {IDLE, START, DATA, STOP, BROKEN} state_e;
  typedef logic [$clog2(ClockHz):0] phase_t;

  logic rx;

  synchronizer #(.Initial(1'b1)) rx_sync (.clk_i, .async_i(rx_i), .sync_o(rx));

  state_e state_q = IDLE;
  phase_t phase_q = '0;  // gains Baud a clock and wraps at ClockHz, so once a bit at any ratio
  logic [2:0] bit_q = '0;
  logic [7:0] shift_q = '0;
  logic [7:0] data_q = '0;
  logic valid_q = 1'b0;

  always_ff @(posedge clk_i) begin
    valid_q <= 1'b0;
    if (rst_i) begin
      state_q <= BROKEN;
      data_q  <= '0;
    end else if (state_q == IDLE) begin
      phase_q <= phase_t'(ClockHz / 2 + Baud);
      bit_q   <= '0;
      if (!rx) state_q <= START;
    end else if (state_q == BROKEN) begin
      if (rx) state_q <= IDLE;  // a line that stays low is not a row of start bits
    end else if (phase_q < phase_t'(ClockHz - Baud)) begin
      phase_q <= phase_q + phase_t'(Baud);
    end else begin
      phase_q <= phase_q - phase_t'(ClockHz - Baud);
      if (state_q == START) begin
        state_q <= rx ? IDLE : DATA;  // high again already: it was a glitch
      end else if (state_q == DATA) begin
        shift_q <= {rx, shift_q[7:1]};
        bit_q   <= bit_q + 1'b1;
        if (bit_q == 3'd7) state_q <= STOP;
      end else begin
        state_q <= rx ? IDLE : BROKEN;
        valid_q <= rx;
        if (rx) data_q <= shift_q;
      end
    end
  end

  assign data_o  = data_q;
  assign valid_o = valid_q;

endmodule

`default_nettype wire
