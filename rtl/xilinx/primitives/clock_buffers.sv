// Xilinx's clock multiplexers and dividers. The ports are in the vendor's order.

// Changes between two clocks without cutting a pulse short: the old one ends its pulse, and then the new one ends one
// unseen.
module BUFGCTRL #(
    parameter INIT_OUT = 0,  // the level between the two clocks
    parameter PRESELECT_I0 = "FALSE", PRESELECT_I1 = "FALSE",
    // The rest do not count here.
    parameter CE_TYPE_CE0 = "SYNC", CE_TYPE_CE1 = "SYNC", SIM_DEVICE = "7SERIES", STARTUP_SYNC = "FALSE"
) (
    output logic O,  // the chosen clock
    input  logic CE0, CE1,  // enable a clock, while it rests
    input  logic I0, I1,  // the clocks
    input  logic IGNORE0, IGNORE1,  // do not wait for that clock
    input  logic S0, S1  // choose a clock, at the end of its pulse
);
  localparam logic Rest = INIT_OUT != 0;

  // verilator lint_off UNOPTFLAT
  logic chosen0 = PRESELECT_I0 == "TRUE", passes0 = PRESELECT_I0 == "TRUE";
  logic chosen1 = PRESELECT_I1 == "TRUE", passes1 = PRESELECT_I1 == "TRUE";
  // verilator lint_on UNOPTFLAT

  // Each latch is written so that it does not look at the clock while its input stands still.
  always_latch if (chosen0 != (S0 && !passes1) && (IGNORE0 || I0 != Rest)) chosen0 = S0 && !passes1;
  always_latch if (chosen1 != (S1 && !passes0) && (IGNORE1 || I1 != Rest)) chosen1 = S1 && !passes0;
  always_latch if (passes0 != (chosen0 && CE0) && (IGNORE0 || I0 == Rest)) passes0 = chosen0 && CE0;
  always_latch if (passes1 != (chosen1 && CE1) && (IGNORE1 || I1 == Rest)) passes1 = chosen1 && CE1;

  assign O = passes0 == passes1 ? Rest && !passes0 : passes0 ? I0 : I1;
endmodule

// A clock multiplexer that rests low.
module BUFGMUX #(
    parameter CLK_SEL_TYPE = "SYNC"  // "ASYNC" changes over at once
) (
    output logic O,  // the chosen clock
    input  logic I0, I1,  // the clocks
    input  logic S   // high chooses I1
);
  BUFGCTRL #(.PRESELECT_I0("TRUE")) u_buffer (
      .O, .I0, .I1, .CE0(!S), .CE1(S), .S0(1'b1), .S1(1'b1),
      .IGNORE0(40'(CLK_SEL_TYPE) == "ASYNC"), .IGNORE1(40'(CLK_SEL_TYPE) == "ASYNC")
  );
endmodule

// A clock multiplexer that rests high.
module BUFGMUX_1 #(
    parameter CLK_SEL_TYPE = "SYNC"  // "ASYNC" changes over at once
) (
    output logic O,  // the chosen clock
    input  logic I0, I1,  // the clocks
    input  logic S   // high chooses I1
);
  BUFGCTRL #(.PRESELECT_I0("TRUE"), .INIT_OUT(1)) u_buffer (
      .O, .I0, .I1, .CE0(!S), .CE1(S), .S0(1'b1), .S1(1'b1),
      .IGNORE0(40'(CLK_SEL_TYPE) == "ASYNC"), .IGNORE1(40'(CLK_SEL_TYPE) == "ASYNC")
  );
endmodule

// A clock multiplexer whose S may change at any time.
module BUFGMUX_CTRL (
    output logic O,  // the chosen clock
    input  logic I0, I1,  // the clocks
    input  logic S   // high chooses I1
);
  BUFGCTRL #(.PRESELECT_I0("TRUE")) u_buffer (
      .O, .I0, .I1, .CE0(1'b1), .CE1(1'b1), .S0(!S), .S1(S), .IGNORE0(1'b0), .IGNORE1(1'b0)
  );
endmodule

// A clock buffer for one region, with an enable.
module BUFHCE #(
    parameter CE_TYPE = "SYNC",  // "ASYNC" does not wait for the end of a pulse
    parameter INIT_OUT = 0  // the level while it is not enabled
) (
    output logic O,  // the clock
    input  logic CE,  // counts while I has that level
    input  logic I   // the clock
);
  wire gated;
  BUFGCE u_gate (.O(gated), .CE, .I(INIT_OUT != 0 ? !I : I));
  wire at_once = CE ? I : INIT_OUT != 0;
  assign O = 40'(CE_TYPE) == "ASYNC" ? at_once : INIT_OUT != 0 ? !gated : gated;
endmodule

// A clock buffer for one region, with a divider.
module BUFR #(
    parameter BUFR_DIVIDE = "BYPASS",  // or "1" to "8"
    parameter SIM_DEVICE = "7SERIES"
) (
    output logic O,  // the clock; for an odd divider it is low a cycle longer than high
    input  logic CE,  // count
    input  logic CLR,  // holds the divider at its start
    input  logic I   // the clock
);
  localparam int Divide = BUFR_DIVIDE == "BYPASS" ? 1 : 32'(BUFR_DIVIDE[3:0]);

  logic [2:0] count_q = '0;
  logic level_q = 1'b0;

  always_ff @(posedge I or posedge CLR) begin
    if (CLR) begin
      count_q <= '0;
      level_q <= 1'b0;
    end else if (CE) begin
      count_q <= count_q == 3'(Divide - 1) ? 3'd0 : count_q + 3'd1;
      level_q <= 2 * 32'(count_q) + 1 < Divide;
    end
  end
  assign O = BUFR_DIVIDE == "BYPASS" ? I : Divide == 1 ? I && CE && !CLR : level_q;
endmodule
