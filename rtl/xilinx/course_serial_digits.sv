// A stand-in for the course's SSeg7_Dev: a word on the eight digits of the serial display.
module course_serial_digits (
    input  logic        clk_i,     // clocks the sending
    input  logic        reset_i,   // gives up the sending
    input  logic        start_i,   // a rising edge refreshes the display
    input  logic        text_i,    // high for hexadecimal digits, low for bare segments
    input  logic        flash_i,   // while high, blinking digits are dark
    input  logic [31:0] word_i,    // what to show
    input  logic [ 7:0] points_i,  // a 1 lights a digit's point
    input  logic [ 7:0] blinks_i,  // a 1 makes a digit blink
    output logic        clk_o,     // the chain's clock
    output logic        data_o,    // the chain's data
    output logic        enable_o,  // powers the display
    output logic        clear_no   // clears the chain
);

  // The leftmost digit goes first, and its point before its segment a.
  logic [63:0] stream;

  for (genvar place = 0; place < 8; place++) begin : g_digit
    logic [7:0] segments_n;

    course_digit u_digit (
        .place_i(3'(place)),
        .text_i,
        .flash_i,
        .word_i,
        .points_i,
        .blinks_i,
        .segments_no(segments_n)
    );
    assign stream[8*place+:8] = segments_n;
  end

  course_serializer #(
      .TopFirst(1)
  ) u_serializer (
      .clk_i,
      .reset_i,
      .start_i,
      .data_i(stream),
      .clk_o,
      .clear_no,
      .data_o,
      .enable_o
  );

endmodule
