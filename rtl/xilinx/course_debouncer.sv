// A stand-in for the course's SAnti_jitter: steadies the switches, four buttons and the reset button.
// After each press it tries the rows of the key matrix in turn, to find the key's code.
module course_debouncer #(
    parameter int SteadyCycles = 100_000,  // 1 ms at 100 MHz
    parameter int ResetCycles = 200_000_000  // 2 s
) (
    input  logic        clk_i,        // the board's clock
    input  logic        reset_ni,     // the reset button
    input  logic [ 3:0] columns_ni,   // the key matrix's columns
    input  logic [15:0] switches_i,   // the switches
    input  logic        key_read_ni,  // low says that the key's code has been read
    output logic [ 4:0] key_o,        // 4 * row + column
    output logic        key_ready_o,  // from a press until its code has been read
    output logic [ 4:0] rows_o,       // a row's buttons work while it is low; SW15 on lowers all, else SW14:11 set four
    output logic [ 3:0] pulses_o,     // high for one clock when a button has been pressed
    output logic [ 3:0] buttons_o,    // high while a button is down
    output logic [15:0] switches_o,   // the steady switches
    output logic        short_reset_o,  // high while the reset button is down
    output logic        long_reset_o  // high once it has been held
);

  // Each row is tried for 16 clocks, and 16 more let the columns come back.
  localparam logic [6:0] NotScanning = 7'd96;

  logic [6:0] scan_q = NotScanning;
  logic [4:0] key_q = '0;
  logic key_ready_q = 1'b0;
  wire [2:0] row = scan_q[6:4];
  wire [1:0] column = !columns_ni[0] ? 2'd0 : !columns_ni[1] ? 2'd1 : !columns_ni[2] ? 2'd2 : 2'd3;

  logic [20:0] last_q = '0, steady_q = '0;
  wire [20:0] inputs = {!reset_ni, scan_q == NotScanning ? ~columns_ni : last_q[19:16], switches_i};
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

  always_ff @(posedge clk_i) begin
    if (scan_q != NotScanning) scan_q <= scan_q + 1'b1;
    else if (pulses_q != '0) scan_q <= '0;

    if (!key_read_ni) key_ready_q <= 1'b0;
    if (row < 5 && scan_q[3:0] == '1 && columns_ni != '1) begin
      key_q <= {row, column};
      key_ready_q <= 1'b1;
    end
  end

  assign rows_o = row < 5 ? ~(5'b1 << row) : switches_i[15] ? 5'b0 : switches_i[15:11];
  assign key_o = key_q;
  assign key_ready_o = key_ready_q;
  assign pulses_o = pulses_q;
  assign {short_reset_o, buttons_o, switches_o} = steady_q;
  assign long_reset_o = long_reset_q;

endmodule
