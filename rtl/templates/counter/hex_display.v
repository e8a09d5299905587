`default_nettype none

// Four digits share their segment pins, so they take turns, too fast for the eye to follow.
module hex_display (
    input  wire        clk,       // 100 MHz
    input  wire [15:0] value,     // four hexadecimal digits
    output wire [ 3:0] anode_n,   // 0 selects a digit; bit 0 is the rightmost
    output wire [ 7:0] segment_n  // 0 is lit; bit 0 is segment a, bit 7 the point
);

  reg [17:0] scan = 0;
  reg [ 6:0] lit;

  always @(posedge clk) scan <= scan + 1;

  wire [1:0] turn = scan[17:16];  // moves on every 0.66 ms

  always @* begin
    case (value[4*turn+:4])  // gfedcba
      4'h0: lit = 7'b0111111;
      4'h1: lit = 7'b0000110;
      4'h2: lit = 7'b1011011;
      4'h3: lit = 7'b1001111;
      4'h4: lit = 7'b1100110;
      4'h5: lit = 7'b1101101;
      4'h6: lit = 7'b1111101;
      4'h7: lit = 7'b0000111;
      4'h8: lit = 7'b1111111;
      4'h9: lit = 7'b1101111;
      4'hA: lit = 7'b1110111;
      4'hB: lit = 7'b1111100;
      4'hC: lit = 7'b0111001;
      4'hD: lit = 7'b1011110;
      4'hE: lit = 7'b1111001;
      4'hF: lit = 7'b1110001;
    endcase
  end

  assign anode_n   = ~(4'b0001 << turn);
  assign segment_n = ~{1'b0, lit};

endmodule

`default_nettype wire
