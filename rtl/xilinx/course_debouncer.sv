// A stand-in for the course's SAnti_jitter: steadies the switches, four buttons and the reset button.
// It does not scan the key matrix, so it gives no key codes.
module course_debouncer #(
    parameter int SteadyCycles = 100_000,  // 1 ms at 100 MHz
    parameter int ResetCycles = 200_000_000  // 2 s
) (
    input  logic        clk_i,        // the board's clock
    input  logic        reset_ni,     // the reset button
    input  logic [ 3:0] columns_ni,   // the key matrix's columns
    input  logic [15:0] switches_i,   // the switches
    output logic [ 4:0] rows_o,       // follow the five leftmost switches: a row's buttons work while it is low
    output logic [ 3:0] pulses_o,     // high for one clock when a button has been pressed
    output logic [ 3:0] buttons_o,    // high while a button is down
    output logic [15:0] switches_o,   // the steady switches
    output logic        short_reset_o,  // high while the reset button is down
    output logic        long_reset_o  // high once it has been held
);

  wire [20:0] inputs = {!reset_ni, ~columns_ni, switches_i};
  logic [20:0] last_q = '0, steady_q = '0;
  logic [3:0] pulses_q = '0;
  logic long_reset_q = 1'b0;
  int quiet_q = 0;

  always_ff @(posedge clk_i) begin
    last_q   <= inputs;
    pulses_q <= '0;
    if (inputs != last_q) quiet_q <= 0;
    else if (quiet_q != ResetCycles) quiet_q <= quiet_q + 1;

    if (quiet_q == SteadyCycles) begin
      steady_q <= last_q;
      pulses_q <= last_q[19:16] & ~steady_q[19:16];
    end
    if (!short_reset_o) long_reset_q <= 1'b0;
    else if (quiet_q == ResetCycles) long_reset_q <= 1'b1;
  end

  assign rows_o = switches_i[15:11];
  assign pulses_o = pulses_q;
  assign {short_reset_o, buttons_o, switches_o} = steady_q;
  assign long_reset_o = long_reset_q;

endmodule
