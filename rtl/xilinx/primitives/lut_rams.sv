// Xilinx's RAMs of four look-up tables. The ports are in the vendor's order.

// Four memories of 32 words of 2 bits.
module RAM32M #(
    parameter [63:0] INIT_A = 0, parameter [63:0] INIT_B = 0, parameter [63:0] INIT_C = 0, parameter [63:0] INIT_D = 0
) (
    output logic [1:0] DOA, DOB, DOC, DOD,  // the words at the addresses
    input  logic [4:0] ADDRA, ADDRB, ADDRC, ADDRD,  // all four are written at ADDRD
    input  logic [1:0] DIA, DIB, DIC, DID,  // the words to write
    input  logic WCLK,  // the clock
    input  logic WE   // write
);
  logic [63:0] a_q = INIT_A, b_q = INIT_B, c_q = INIT_C, d_q = INIT_D;
  always_ff @(posedge WCLK) begin
    if (WE) begin
      a_q[2*ADDRD+:2] <= DIA;
      b_q[2*ADDRD+:2] <= DIB;
      c_q[2*ADDRD+:2] <= DIC;
      d_q[2*ADDRD+:2] <= DID;
    end
  end
  assign DOA = a_q[2*ADDRA+:2];
  assign DOB = b_q[2*ADDRB+:2];
  assign DOC = c_q[2*ADDRC+:2];
  assign DOD = d_q[2*ADDRD+:2];
endmodule

// Four memories of 64 words of 1 bit.
module RAM64M #(
    parameter [63:0] INIT_A = 0, parameter [63:0] INIT_B = 0, parameter [63:0] INIT_C = 0, parameter [63:0] INIT_D = 0
) (
    output logic DOA, DOB, DOC, DOD,  // the words at the addresses
    input  logic [5:0] ADDRA, ADDRB, ADDRC, ADDRD,  // all four are written at ADDRD
    input  logic DIA, DIB, DIC, DID,  // the words to write
    input  logic WCLK,  // the clock
    input  logic WE   // write
);
  logic [63:0] a_q = INIT_A, b_q = INIT_B, c_q = INIT_C, d_q = INIT_D;
  always_ff @(posedge WCLK) begin
    if (WE) begin
      a_q[ADDRD] <= DIA;
      b_q[ADDRD] <= DIB;
      c_q[ADDRD] <= DIC;
      d_q[ADDRD] <= DID;
    end
  end
  assign DOA = a_q[ADDRA];
  assign DOB = b_q[ADDRB];
  assign DOC = c_q[ADDRC];
  assign DOD = d_q[ADDRD];
endmodule
