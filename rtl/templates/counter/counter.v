`default_nettype none

// Counts up or down, and shows the count on the sub-board's four digits.
module counter (
    input  wire       clk,       // 100 MHz
    input  wire       reset_n,   // RSTN; 0 while it is pressed
    input  wire       down,      // SW0
    output wire [3:0] anode_n,   // 0 selects a digit
    output wire [7:0] segment_n  // 0 lights a segment
);

  localparam CLOCK_HZ = 100_000_000;
  localparam COUNT_HZ = 100;

  reg [31:0] clocks = 0;
  reg [15:0] count = 0;

  wire tick = clocks == CLOCK_HZ / COUNT_HZ - 1;

  always @(posedge clk) begin
    clocks <= tick ? 0 : clocks + 1;
    if (!reset_n) count <= 0;
    else if (tick) count <= down ? count - 1 : count + 1;
  end

  hex_display display (.clk(clk), .value(count), .anode_n(anode_n), .segment_n(segment_n));

endmodule

`default_nettype wire
