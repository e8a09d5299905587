// The carry chains, wide multiplexers and special look-up tables of a Xilinx slice. The ports are in the vendor's order.

// Four bits of a carry chain.
module CARRY4 (
    output logic [3:0] CO,  // the carry out of each bit
    output logic [3:0] O,  // the sum
    input  logic CI,  // the carry from the CARRY4 below
    input  logic CYINIT,  // the carry into a chain's first bit
    input  logic [3:0] DI,  // the carry out, where S is low
    input  logic [3:0] S   // high where the carry passes through
);
  // S says that the two bits to add differ. Where they do not, both are DI.
  wire [4:0] sum = {1'b0, DI} + {1'b0, S ^ DI} + {4'b0, CI || CYINIT};
  assign O  = sum[3:0];
  assign CO = sum[4:1] ^ {1'b0, S[3:1]};
endmodule

// The multiplexer of one bit of a carry chain.
module MUXCY (
    output logic O,  // the carry out
    input  logic CI,  // the carry in
    input  logic DI,  // the carry out, while S is low
    input  logic S   // high lets the carry pass through
);
  assign O = S ? CI : DI;
endmodule

// The sum of one bit of a carry chain.
module XORCY (
    output logic O,  // the sum
    input  logic CI,  // the carry in
    input  logic LI   // from the look-up table
);
  assign O = CI ^ LI;
endmodule

// One bit of a product, for a carry chain.
module MULT_AND (
    output logic LO,  // high while both are
    input  logic I0, I1  // the factors
);
  assign LO = I0 && I1;
endmodule

// Joins two look-up tables. MUXF5 to MUXF9 are all the same.
module MUXF7 (
    output logic O,  // I1 while S is high, else I0
    input  logic I0, I1,  // the choices
    input  logic S   // chooses
);
  assign O = S ? I1 : I0;
endmodule

// A look-up table with a second output.
module LUT6_2 #(
    parameter [63:0] INIT = 0
) (
    output logic O5,  // from the lower half of the table
    output logic O6,  // from the whole table
    input  logic I0, I1, I2, I3, I4, I5  // the index, lowest bit first
);
  assign O5 = INIT[{1'b0, I4, I3, I2, I1, I0}];
  assign O6 = INIT[{I5, I4, I3, I2, I1, I0}];
endmodule

// A look-up table whose contents can be shifted in.
module CFGLUT5 #(
    parameter [31:0] INIT = 0
) (
    output logic CDO,  // the table's last bit
    output logic O5,  // from the lower half of the table
    output logic O6,  // from the whole table
    input  logic CDI,  // the next bit of the table
    input  logic CE,  // shift
    input  logic CLK,  // the clock
    input  logic I0, I1, I2, I3, I4  // the index, lowest bit first
);
  logic [31:0] bits_q = INIT;
  always_ff @(posedge CLK) if (CE) bits_q <= {bits_q[30:0], CDI};
  assign CDO = bits_q[31];
  assign O5  = bits_q[{1'b0, I3, I2, I1, I0}];
  assign O6  = bits_q[{I4, I3, I2, I1, I0}];
endmodule
