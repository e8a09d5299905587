`default_nettype none

// Fills a chain of 74LV164 shift registers: the 16 LEDs, or the 64 segments of the eight digits.
// The chain has no latch, so it is dark while it shifts, and it shifts only when it is out of date.
module serial_display #(
    parameter int ClockHz  = 25_000_000,  // a bit takes two clocks; 100 kHz or more avoids flicker
    parameter int Width    = 16,
    parameter int UpdateHz = 100          // how often lamps_i is looked at
) (
    input  wire logic             clk_i,     // runs at ClockHz
    input  wire logic [Width-1:0] lamps_i,   // 1 is lit; bit 0 is the rightmost LED, or its segment a
    output      logic             shift_o,   // to the CLK pin; the rising edge shifts
    output      logic             data_no,   // to the DO pin; 0 is lit
    output      logic             clear_no,  // to the CLR pin; never used
    output      logic             power_o    // to the PEN pin; 0 darkens the lamps
);

  typedef logic [$clog2(Width+1)-1:0] count_t;

  logic update;

  ticker #(
      .ClockHz(ClockHz),
      .RateHz (UpdateHz)
  ) pace (
      .clk_i,
      .restart_i(1'b0),
      .tick_o   (update)
  );

  logic [Width-1:0] shown_q = '0;  // rotates once round while it is sent
  count_t left_q = count_t'(Width);  // the chain holds anything at power-on, so it is sent at once
  logic shift_q = 1'b0;
  logic power_q = 1'b0;

  always_ff @(posedge clk_i) begin
    if (left_q != '0) begin
      if (shift_q) begin  // the data changes as the clock falls, far from the rising edge
        shown_q <= {shown_q[Width-2:0], shown_q[Width-1]};
        left_q  <= left_q - 1'b1;
        power_q <= left_q == count_t'(1);
      end
      shift_q <= !shift_q;
    end else if (update && lamps_i != shown_q) begin
      shown_q <= lamps_i;
      left_q  <= count_t'(Width);
      power_q <= 1'b0;
    end
  end

  assign shift_o  = shift_q;
  assign data_no  = !shown_q[Width-1];
  assign clear_no = 1'b1;
  assign power_o  = power_q;

endmodule

`default_nettype wire
