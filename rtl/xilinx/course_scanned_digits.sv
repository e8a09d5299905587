// A stand-in for the course's Seg7_Dev: half of a word on the four scanned digits.
module course_scanned_digits (
    input  logic [ 2:0] scan_i,       // bits 1:0 choose the digit, bit 2 the word's upper half
    input  logic        text_i,       // high for hexadecimal digits, low for bare segments
    input  logic        flash_i,      // while high, blinking digits are dark
    input  logic [31:0] word_i,       // what to show
    input  logic [ 7:0] points_i,     // a 1 lights a digit's point
    input  logic [ 7:0] blinks_i,     // a 1 makes a digit blink
    output logic [ 7:0] segments_no,  // point, g, f, e, d, c, b, a; a 0 lights
    output logic [ 3:0] anodes_no     // a 0 chooses the digit
);

  course_digit u_digit (
      .place_i(scan_i),
      .text_i,
      .flash_i,
      .word_i,
      .points_i,
      .blinks_i,
      .segments_no
  );

  assign anodes_no = ~(4'b1 << scan_i[1:0]);

endmodule
