`default_nettype none

// Blinks an LED, by counting the clocks of half a period and then turning it over.
module blink (
    input  wire clk,        // 100 MHz
    output reg  led = 1'b0  // 1 is lit
);

  localparam CLOCK_HZ = 100_000_000;
  localparam BLINK_HZ = 5;
  localparam HALF_PERIOD = CLOCK_HZ / BLINK_HZ / 2;

  reg [31:0] count = 0;

  always @(posedge clk) begin
    if (count == HALF_PERIOD - 1) begin
      count <= 0;
      led   <= ~led;
    end else begin
      count <= count + 1;
    end
  end

endmodule

`default_nettype wire
