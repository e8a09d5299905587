// Xilinx's flip-flops. The ports are in the vendor's order.

// A flip-flop.
module FD #(
    parameter logic INIT = 1'b0
) (
    output logic Q,  // the value
    input  logic C,  // the clock
    input  logic D   // the next value
);
  logic state_q = INIT;
  always_ff @(posedge C) begin
    state_q <= D;
  end
  assign Q = state_q;
endmodule

// A flip-flop with an enable.
module FDE #(
    parameter logic INIT = 1'b0
) (
    output logic Q,  // the value
    input  logic C,  // the clock
    input  logic CE,  // take D
    input  logic D   // the next value
);
  logic state_q = INIT;
  always_ff @(posedge C) begin
    if (CE) state_q <= D;
  end
  assign Q = state_q;
endmodule

// A flip-flop with an asynchronous clear.
module FDC #(
    parameter logic INIT = 1'b0
) (
    output logic Q,  // the value
    input  logic C,  // the clock
    input  logic CLR,  // to 0, at once
    input  logic D   // the next value
);
  logic state_q = INIT;
  always_ff @(posedge C or posedge CLR) begin
    if (CLR) state_q <= 1'b0;
    else state_q <= D;
  end
  assign Q = state_q;
endmodule

// A flip-flop with an enable and an asynchronous clear.
module FDCE #(
    parameter logic INIT = 1'b0
) (
    output logic Q,  // the value
    input  logic C,  // the clock
    input  logic CE,  // take D
    input  logic CLR,  // to 0, at once
    input  logic D   // the next value
);
  logic state_q = INIT;
  always_ff @(posedge C or posedge CLR) begin
    if (CLR) state_q <= 1'b0;
    else if (CE) state_q <= D;
  end
  assign Q = state_q;
endmodule

// A flip-flop with an asynchronous preset.
module FDP #(
    parameter logic INIT = 1'b1
) (
    output logic Q,  // the value
    input  logic C,  // the clock
    input  logic D,  // the next value
    input  logic PRE   // to 1, at once
);
  logic state_q = INIT;
  always_ff @(posedge C or posedge PRE) begin
    if (PRE) state_q <= 1'b1;
    else state_q <= D;
  end
  assign Q = state_q;
endmodule

// A flip-flop with an enable and an asynchronous preset.
module FDPE #(
    parameter logic INIT = 1'b1
) (
    output logic Q,  // the value
    input  logic C,  // the clock
    input  logic CE,  // take D
    input  logic D,  // the next value
    input  logic PRE   // to 1, at once
);
  logic state_q = INIT;
  always_ff @(posedge C or posedge PRE) begin
    if (PRE) state_q <= 1'b1;
    else if (CE) state_q <= D;
  end
  assign Q = state_q;
endmodule

// A flip-flop with a synchronous reset.
module FDR #(
    parameter logic INIT = 1'b0
) (
    output logic Q,  // the value
    input  logic C,  // the clock
    input  logic D,  // the next value
    input  logic R   // to 0, at the next edge
);
  logic state_q = INIT;
  always_ff @(posedge C) begin
    if (R) state_q <= 1'b0;
    else state_q <= D;
  end
  assign Q = state_q;
endmodule

// A flip-flop with an enable and a synchronous reset.
module FDRE #(
    parameter logic INIT = 1'b0
) (
    output logic Q,  // the value
    input  logic C,  // the clock
    input  logic CE,  // take D
    input  logic D,  // the next value
    input  logic R   // to 0, at the next edge
);
  logic state_q = INIT;
  always_ff @(posedge C) begin
    if (R) state_q <= 1'b0;
    else if (CE) state_q <= D;
  end
  assign Q = state_q;
endmodule

// A flip-flop with a synchronous set.
module FDS #(
    parameter logic INIT = 1'b1
) (
    output logic Q,  // the value
    input  logic C,  // the clock
    input  logic D,  // the next value
    input  logic S   // to 1, at the next edge
);
  logic state_q = INIT;
  always_ff @(posedge C) begin
    if (S) state_q <= 1'b1;
    else state_q <= D;
  end
  assign Q = state_q;
endmodule

// A flip-flop with an enable and a synchronous set.
module FDSE #(
    parameter logic INIT = 1'b1
) (
    output logic Q,  // the value
    input  logic C,  // the clock
    input  logic CE,  // take D
    input  logic D,  // the next value
    input  logic S   // to 1, at the next edge
);
  logic state_q = INIT;
  always_ff @(posedge C) begin
    if (S) state_q <= 1'b1;
    else if (CE) state_q <= D;
  end
  assign Q = state_q;
endmodule

// An output register for both edges, mostly used to put a clock on a pin.
module ODDR #(
    parameter DDR_CLK_EDGE = "OPPOSITE_EDGE",
    parameter logic INIT = 1'b0,
    parameter SRTYPE = "SYNC"
) (
    output logic Q,  // D1 while C is high, D2 while it is low
    input  logic C,  // the clock
    input  logic CE,  // take D1 and D2
    input  logic D1,  // taken at the rising edge
    input  logic D2,  // taken at the falling edge, or with D1 for SAME_EDGE
    input  logic R,  // to 0, at the next edge
    input  logic S   // to 1, at the next edge
);
  logic rise_q = INIT, early_q = INIT, fall_q = INIT;
  always_ff @(posedge C) begin
    if (R || S) {rise_q, early_q} <= {2{!R}};
    else if (CE) {rise_q, early_q} <= {D1, D2};
  end
  always_ff @(negedge C) begin
    if (R || S) fall_q <= !R;
    else if (CE) fall_q <= 104'(DDR_CLK_EDGE) == 104'("SAME_EDGE") ? early_q : D2;
  end
  assign Q = C ? rise_q : fall_q;
endmodule
