// One digit of the course's display blocks: a hexadecimal digit, or eight bits of the word as bare segments.
module course_digit (
    input  logic [ 2:0] place_i,     // 0 is the rightmost digit
    input  logic        text_i,      // high for hexadecimal digits
    input  logic        flash_i,     // while high, blinking digits are dark
    input  logic [31:0] word_i,      // what the whole display shows
    input  logic [ 7:0] points_i,    // a 1 lights a digit's point
    input  logic [ 7:0] blinks_i,    // a 1 makes a digit blink
    output logic [ 7:0] segments_no  // point, g, f, e, d, c, b, a; a 0 lights
);

  // The lit segments g to a, for F down to 0.
  localparam logic [127:0] Shapes = 128'h71_79_5e_39_7c_77_6f_7f_07_7d_6d_66_4f_5b_06_3f;

  wire [3:0] digit = word_i[4*place_i+:4];
  wire [6:0] lit = blinks_i[place_i] && flash_i ? '0 : Shapes[8*digit+:7];

  // As bare segments, the word is a picture of four digits, row by row. Both halves of the display show it.
  wire [4:0] one = 5'(place_i[1:0]), two = one << 1;
  wire [7:0] bare = {
    word_i[24+two], word_i[12+one], word_i[5+two], word_i[17+two],
    word_i[25+two], word_i[16+two], word_i[4+two], word_i[one]
  };

  assign segments_no = text_i ? ~{points_i[place_i], lit} : bare;

endmodule
