// The Multiplier core.
module xilinx_multiplier #(
    parameter int WidthA = 18,
    parameter int WidthB = 18,
    parameter bit SignedA = 1,
    parameter bit SignedB = 1,
    parameter int High = 35,  // the bits of the product that it puts out
    parameter int Low = 0,
    parameter int Stages = 1,
    parameter bit ClearNeedsEnable = 0
) (
    input  logic              clk_i,     // moves the pipeline on
    input  logic              enable_i,  // while low, it stands still
    input  logic              clear_i,   // zeroes the pipeline at the next edge
    input  logic [WidthA-1:0] a_i,       // a factor
    input  logic [WidthB-1:0] b_i,       // the other factor
    output logic [High-Low:0] product_o  // Stages clocks later
);

  wire signed [WidthA:0] a = {SignedA && a_i[WidthA-1], a_i};
  wire signed [WidthB:0] b = {SignedB && b_i[WidthB-1], b_i};
  // verilator lint_off WIDTH
  // verilator lint_off UNUSED
  wire signed [High:0] product = a * b;
  // verilator lint_on UNUSED
  // verilator lint_on WIDTH
  wire clears = clear_i && (enable_i || !ClearNeedsEnable);

  xilinx_delay #(High - Low + 1, Stages) u_pipeline (clk_i, enable_i, clears, product[High:Low], product_o);

endmodule
