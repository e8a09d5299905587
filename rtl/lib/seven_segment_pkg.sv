// The shapes of the hexadecimal digits.
package seven_segment_pkg;

  // Bit 0 is segment a (top), on clockwise to f; bit 6 is g (middle). 1 is lit.
  function automatic logic [6:0] segments(logic [3:0] digit);
    unique case (digit)
      4'h0: return 7'b011_1111;
      4'h1: return 7'b000_0110;
      4'h2: return 7'b101_1011;
      4'h3: return 7'b100_1111;
      4'h4: return 7'b110_0110;
      4'h5: return 7'b110_1101;
      4'h6: return 7'b111_1101;
      4'h7: return 7'b000_0111;
      4'h8: return 7'b111_1111;
      4'h9: return 7'b110_1111;
      4'hA: return 7'b111_0111;
      4'hB: return 7'b111_1100;
      4'hC: return 7'b011_1001;
      4'hD: return 7'b101_1110;
      4'hE: return 7'b111_1001;
      4'hF: return 7'b111_0001;
    endcase
  endfunction

endpackage
