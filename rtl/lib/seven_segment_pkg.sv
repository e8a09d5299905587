// The shapes of the hexadecimal digits.
package seven_segment_pkg;

  // Bit 0 is segment a (top), on clockwise to f; bit 6 is g (middle). 1 is lit.
  localparam logic [6:0] Shapes[16] = '{
      7'b011_1111,  // 0
      7'b000_0110,  // 1
      7'b101_1011,  // 2
      7'b100_1111,  // 3
      7'b110_0110,  // 4
      7'b110_1101,  // 5
      7'b111_1101,  // 6
      7'b000_0111,  // 7
      7'b111_1111,  // 8
      7'b110_1111,  // 9
      7'b111_0111,  // A
      7'b111_1100,  // B
      7'b011_1001,  // C
      7'b101_1110,  // D
      7'b111_1001,  // E
      7'b111_0001   // F
  };

  function automatic logic [6:0] segments(logic [3:0] digit);
    return Shapes[digit];
  endfunction

endpackage
