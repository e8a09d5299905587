`default_nettype none

// A square wave of 50% duty. The phase gains hz_i on each clock and wraps at ClockHz, so it wraps
// hz_i times a second with no divider. After silence the wave starts with its high half.
module tone #(
    parameter int ClockHz = 25_000_000
) (
    input  wire logic        clk_i,  // runs at ClockHz
    input  wire logic [11:0] hz_i,   // the pitch, or 0 for silence
    output      logic        wave_o  // to the buzzer; low in silence
);

  typedef logic [$clog2(ClockHz):0] phase_t;

  phase_t phase_q = '0;
  logic   wave_q = 1'b0;

  always_ff @(posedge clk_i) begin
    if (hz_i == '0) begin
      wave_q  <= 1'b0;
      phase_q <= '0;
    end else begin
      automatic phase_t next = phase_q + phase_t'(hz_i);
      wave_q  <= phase_q < phase_t'(ClockHz / 2);
      phase_q <= next < phase_t'(ClockHz) ? next : next - phase_t'(ClockHz);
    end
  end

  assign wave_o = wave_q;

endmodule

`default_nettype wire
