// Xilinx's registers for both edges of a clock. The ports are in the vendor's order.

// An output register for both edges, mostly used to put a clock on a pin.
module ODDR #(
    parameter DDR_CLK_EDGE = "OPPOSITE_EDGE",
    parameter logic INIT = 1'b0,
    parameter SRTYPE = "SYNC"
) (
    output logic Q,  // D1 while C is high, D2 while it is low
    input  logic C,  // the clock
    input  logic CE,  // take D1 and D2; while it is low, Q stands still
    input  logic D1,  // taken at the rising edge
    input  logic D2,  // taken at the falling edge, or with D1 for SAME_EDGE
    input  logic R,  // to 0; at the next edge, unless SRTYPE is ASYNC
    input  logic S   // to 1, likewise
);
  logic rise_q = INIT, early_q = INIT, fall_q = INIT;
  wire clears = 40'(SRTYPE) == "ASYNC" && R, sets = 40'(SRTYPE) == "ASYNC" && S && !R;
  always_ff @(posedge C or posedge clears or posedge sets) begin
    if (clears) {rise_q, early_q} <= '0;
    else if (sets) {rise_q, early_q} <= '1;
    else if (R || S) {rise_q, early_q} <= {2{!R}};
    else {rise_q, early_q} <= CE ? {D1, D2} : {2{fall_q}};
  end
  always_ff @(negedge C or posedge clears or posedge sets) begin
    if (clears) fall_q <= 1'b0;
    else if (sets) fall_q <= 1'b1;
    else if (R || S) fall_q <= !R;
    else if (CE) fall_q <= DDR_CLK_EDGE == "SAME_EDGE" ? early_q : D2;
    else fall_q <= rise_q;
  end
  assign Q = C ? rise_q : fall_q;
endmodule

// An input register for both edges.
module IDDR #(
    parameter DDR_CLK_EDGE = "OPPOSITE_EDGE",
    parameter logic INIT_Q1 = 1'b0,
    parameter logic INIT_Q2 = 1'b0,
    parameter SRTYPE = "SYNC"
) (
    output logic Q1,  // D at the rising edge; for SAME_EDGE_PIPELINED, a clock later
    output logic Q2,  // D at the falling edge; for both SAME_EDGE modes, from the next rising edge on
    input  logic C,  // the clock
    input  logic CE,  // take D
    input  logic D,  // the signal
    input  logic R,  // to 0; at the next edge, unless SRTYPE is ASYNC
    input  logic S   // to 1, likewise
);
  logic rise_q = INIT_Q1, late_rise_q = INIT_Q1, fall_q = INIT_Q2, late_fall_q = INIT_Q2;
  wire clears = 40'(SRTYPE) == "ASYNC" && R, sets = 40'(SRTYPE) == "ASYNC" && S && !R;
  always_ff @(posedge C or posedge clears or posedge sets) begin
    if (clears) {rise_q, late_rise_q, late_fall_q} <= '0;
    else if (sets) {rise_q, late_rise_q, late_fall_q} <= '1;
    else if (R || S) {rise_q, late_rise_q, late_fall_q} <= {3{!R}};
    else if (CE) {rise_q, late_rise_q, late_fall_q} <= {D, rise_q, fall_q};
  end
  always_ff @(negedge C or posedge clears or posedge sets) begin
    if (clears) fall_q <= 1'b0;
    else if (sets) fall_q <= 1'b1;
    else if (R || S) fall_q <= !R;
    else if (CE) fall_q <= D;
  end
  assign Q1 = 152'(DDR_CLK_EDGE) == "SAME_EDGE_PIPELINED" ? late_rise_q : rise_q;
  assign Q2 = DDR_CLK_EDGE == "OPPOSITE_EDGE" ? fall_q : late_fall_q;
endmodule
