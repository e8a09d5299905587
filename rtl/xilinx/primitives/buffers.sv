// Xilinx's buffers, pads and constants. The ports are in the vendor's order.

// A plain buffer.
module BUF (
    output logic O,  // follows I
    input  logic I   // the signal
);
  assign O = I;
endmodule

// A global clock buffer.
module BUFG (
    output logic O,  // follows I
    input  logic I   // the signal
);
  assign O = I;
endmodule

// A global clock buffer with its pad.
module BUFGP (
    output logic O,  // follows I
    input  logic I   // the signal
);
  assign O = I;
endmodule

// A clock buffer for one region.
module BUFH (
    output logic O,  // follows I
    input  logic I   // the signal
);
  assign O = I;
endmodule

// An input pad.
module IBUF #(
    parameter IOSTANDARD = "DEFAULT",
    parameter CAPACITANCE = "DONT_CARE",
    parameter IBUF_LOW_PWR = "TRUE",
    parameter IBUF_DELAY_VALUE = "0",
    parameter IFD_DELAY_VALUE = "AUTO"
) (
    output logic O,  // follows I
    input  logic I   // the signal
);
  assign O = I;
endmodule

// An input pad for a clock.
module IBUFG #(
    parameter IOSTANDARD = "DEFAULT",
    parameter CAPACITANCE = "DONT_CARE",
    parameter IBUF_LOW_PWR = "TRUE",
    parameter IBUF_DELAY_VALUE = "0",
    parameter IFD_DELAY_VALUE = "AUTO"
) (
    output logic O,  // follows I
    input  logic I   // the signal
);
  assign O = I;
endmodule

// An output pad.
module OBUF #(
    parameter IOSTANDARD = "DEFAULT",
    parameter CAPACITANCE = "DONT_CARE",
    parameter DRIVE = 12,
    parameter SLEW = "SLOW"
) (
    output logic O,  // follows I
    input  logic I   // the signal
);
  assign O = I;
endmodule

// A differential input.
module IBUFDS #(
    parameter IOSTANDARD = "DEFAULT",
    parameter CAPACITANCE = "DONT_CARE",
    parameter IBUF_LOW_PWR = "TRUE",
    parameter IBUF_DELAY_VALUE = "0",
    parameter IFD_DELAY_VALUE = "AUTO",
    parameter DIFF_TERM = "FALSE",
    parameter DQS_BIAS = "FALSE"
) (
    output logic O,  // follows I
    input  logic I,  // the positive pad
    input  logic IB   // the negative pad, which says nothing more
);
  assign O = I;
endmodule

// A differential input for a clock.
module IBUFGDS #(
    parameter IOSTANDARD = "DEFAULT",
    parameter CAPACITANCE = "DONT_CARE",
    parameter IBUF_LOW_PWR = "TRUE",
    parameter IBUF_DELAY_VALUE = "0",
    parameter IFD_DELAY_VALUE = "AUTO",
    parameter DIFF_TERM = "FALSE",
    parameter DQS_BIAS = "FALSE"
) (
    output logic O,  // follows I
    input  logic I,  // the positive pad
    input  logic IB   // the negative pad, which says nothing more
);
  assign O = I;
endmodule

// A differential output.
module OBUFDS #(
    parameter IOSTANDARD = "DEFAULT",
    parameter CAPACITANCE = "DONT_CARE",
    parameter DRIVE = 12,
    parameter SLEW = "SLOW"
) (
    output logic O,  // follows I
    output logic OB,  // its inverse
    input  logic I   // the signal
);
  assign O  = I;
  assign OB = !I;
endmodule

// An output pad that can float.
module OBUFT #(
    parameter IOSTANDARD = "DEFAULT",
    parameter CAPACITANCE = "DONT_CARE",
    parameter DRIVE = 12,
    parameter SLEW = "SLOW"
) (
    output logic O,  // the pad
    input  logic I,  // the signal
    input  logic T   // high lets the pad float
);
  assign O = T ? 1'bz : I;
endmodule

// A pad for both directions.
module IOBUF #(
    parameter IOSTANDARD = "DEFAULT",
    parameter CAPACITANCE = "DONT_CARE",
    parameter DRIVE = 12,
    parameter SLEW = "SLOW",
    parameter IBUF_LOW_PWR = "TRUE",
    parameter IBUF_DELAY_VALUE = "0",
    parameter IFD_DELAY_VALUE = "AUTO"
) (
    output logic O,  // the level on the pad
    inout  wire  IO,  // the pad
    input  logic I,  // what to drive
    input  logic T   // high lets the pad float
);
  assign IO = T ? 1'bz : I;
  assign O  = IO;
endmodule

// A global clock buffer with an enable. It never cuts a pulse short.
module BUFGCE #(
    // verilator lint_off UNUSED
    parameter CE_TYPE = "SYNC",
    parameter SIM_DEVICE = "7SERIES"
    // verilator lint_on UNUSED
) (
    output logic O,  // the clock, or low
    input  logic CE,  // counts while I is low
    input  logic I   // the clock
);
  // The latch is written so that it does not look at the clock while CE stands still.
  // verilator lint_off UNOPTFLAT
  logic enabled;
  // verilator lint_on UNOPTFLAT
  always_latch if (enabled !== CE && !I) enabled = CE;
  assign O = I && enabled;
endmodule

// Holds a net high while nothing drives it.
module PULLUP (
    inout wire O  // the net
);
  pullup (O);
endmodule

// Holds a net low while nothing drives it.
module PULLDOWN (
    inout wire O  // the net
);
  pulldown (O);
endmodule

// An inverter.
module INV (
    output logic O,  // the inverse of I
    input  logic I   // the signal
);
  assign O = !I;
endmodule

// A constant 1.
module VCC (
    output logic P   // high
);
  assign P = 1'b1;
endmodule

// A constant 0.
module GND (
    output logic G   // low
);
  assign G = 1'b0;
endmodule

// Access to the configuration logic. Configuration is over, and its clocks stand still.
module STARTUPE2 #(
    parameter PROG_USR = "FALSE",
    parameter real SIM_CCLK_FREQ = 0.0
) (
    output logic CFGCLK,  // low
    output logic CFGMCLK,  // low
    output logic EOS,  // high: the start-up has ended
    output logic PREQ,  // low
    input  logic CLK,  // ignored
    input  logic GSR,  // ignored
    input  logic GTS,  // ignored
    input  logic KEYCLEARB,  // ignored
    input  logic PACK,  // ignored
    input  logic USRCCLKO,  // ignored
    input  logic USRCCLKTS,  // ignored
    input  logic USRDONEO,  // ignored
    input  logic USRDONETS   // ignored
);
  assign {CFGCLK, CFGMCLK, EOS, PREQ} = 4'b0010;
endmodule
