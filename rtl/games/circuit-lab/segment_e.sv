`default_nettype none

// Segment e of a hexadecimal digit, from the four groups of its Karnaugh map.
module segment_e (
    input  wire logic a,  // the digit's top bit
    input  wire logic b,
    input  wire logic c,
    input  wire logic d,  // its lowest bit
    output      logic e   // 1 is lit
);

  logic row, square, column, corners;

  assign row = a & b;
  assign square = a & c;
  assign column = c & ~d;
  assign corners = ~b & ~d;
  assign e = row | square | column | corners;

endmodule

`default_nettype wire
