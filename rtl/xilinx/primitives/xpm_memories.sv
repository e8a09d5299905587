// The memories among Xilinx's parameterized macros.

// A ROM.
module xpm_memory_sprom #(
    parameter MEMORY_SIZE = 2048, MEMORY_INIT_FILE = "none",
    parameter ADDR_WIDTH_A = 6,
    parameter READ_DATA_WIDTH_A = 32, READ_LATENCY_A = 2, READ_RESET_VALUE_A = "0", RST_MODE_A = "SYNC",
    // The rest do not count here.
    parameter MEMORY_PRIMITIVE = "auto", MEMORY_INIT_PARAM = "", USE_MEM_INIT = 1, USE_MEM_INIT_MMI = 0,
    parameter ECC_MODE = "no_ecc", ECC_TYPE = "none", ECC_BIT_RANGE = "7:0", WAKEUP_TIME = "disable_sleep",
    parameter AUTO_SLEEP_TIME = 0, MESSAGE_CONTROL = 0, MEMORY_OPTIMIZATION = "true", CASCADE_HEIGHT = 0,
    parameter USE_EMBEDDED_CONSTRAINT = 0, SIM_ASSERT_CHK = 0, WRITE_PROTECT = 1, RAM_DECOMP = "auto",
    parameter IGNORE_INIT_SYNTH = 0
) (
    input  logic sleep,  // not read
    input  logic clka,  // the clock
    input  logic rsta,  // resets the last output register
    input  logic ena,  // while low, the port does nothing
    input  logic regcea,  // enables the last output register, if there are several
    input  logic [ADDR_WIDTH_A-1:0] addra,  // the address
    input  logic injectsbiterra, injectdbiterra,  // not read
    output logic [READ_DATA_WIDTH_A-1:0] douta,  // the word read
    output logic sbiterra, dbiterra  // low
);
  xilinx_macro_memory #(
      .Bits(MEMORY_SIZE), .HasFile(MEMORY_INIT_FILE != "none" && MEMORY_INIT_FILE != "NONE"), .File(MEMORY_INIT_FILE),
      .AddressWidthA(ADDR_WIDTH_A), .ReadWidthA(READ_DATA_WIDTH_A), .WriteWidthA(READ_DATA_WIDTH_A),
      .LatencyA(READ_LATENCY_A), .ResetDigitsA(READ_RESET_VALUE_A), .ResetsAtOnceA(40'(RST_MODE_A) == "ASYNC"),
      .ReadWidthB(READ_DATA_WIDTH_A), .WriteWidthB(READ_DATA_WIDTH_A)
  ) u_memory (
      .a_clk_i(clka), .a_reset_i(rsta), .a_enable_i(ena),
      .a_last_enable_i(regcea), .a_address_i(addra), .a_write_i('0), .a_data_i('0), .a_data_o(douta),
      .b_clk_i(1'b0), .b_reset_i(1'b0), .b_enable_i(1'b0), .b_last_enable_i(1'b0), .b_address_i('0),
      .b_write_i('0), .b_data_i('0), .b_data_o()
  );
  assign {sbiterra, dbiterra} = '0;
endmodule

// A ROM with two ports.
module xpm_memory_dprom #(
    parameter MEMORY_SIZE = 2048, MEMORY_INIT_FILE = "none",
    parameter CLOCKING_MODE = "common_clock",
    parameter ADDR_WIDTH_A = 6,
    parameter READ_DATA_WIDTH_A = 32, READ_LATENCY_A = 2, READ_RESET_VALUE_A = "0", RST_MODE_A = "SYNC",
    parameter ADDR_WIDTH_B = 6,
    parameter READ_DATA_WIDTH_B = 32, READ_LATENCY_B = 2, READ_RESET_VALUE_B = "0", RST_MODE_B = "SYNC",
    // The rest do not count here.
    parameter MEMORY_PRIMITIVE = "auto", MEMORY_INIT_PARAM = "", USE_MEM_INIT = 1, USE_MEM_INIT_MMI = 0,
    parameter ECC_MODE = "no_ecc", ECC_TYPE = "none", ECC_BIT_RANGE = "7:0", WAKEUP_TIME = "disable_sleep",
    parameter AUTO_SLEEP_TIME = 0, MESSAGE_CONTROL = 0, MEMORY_OPTIMIZATION = "true", CASCADE_HEIGHT = 0,
    parameter USE_EMBEDDED_CONSTRAINT = 0, SIM_ASSERT_CHK = 0, WRITE_PROTECT = 1, RAM_DECOMP = "auto",
    parameter IGNORE_INIT_SYNTH = 0
) (
    input  logic sleep,  // not read
    input  logic clka,  // the clock
    input  logic rsta,  // resets the last output register
    input  logic ena,  // while low, the port does nothing
    input  logic regcea,  // enables the last output register, if there are several
    input  logic [ADDR_WIDTH_A-1:0] addra,  // the address
    input  logic injectsbiterra, injectdbiterra,  // not read
    output logic [READ_DATA_WIDTH_A-1:0] douta,  // the word read
    output logic sbiterra, dbiterra,  // low
    input  logic clkb,  // the clock, unless both ports share clka
    input  logic rstb,  // resets the last output register
    input  logic enb,  // while low, the port does nothing
    input  logic regceb,  // enables the last output register, if there are several
    input  logic [ADDR_WIDTH_B-1:0] addrb,  // the address
    input  logic injectsbiterrb, injectdbiterrb,  // not read
    output logic [READ_DATA_WIDTH_B-1:0] doutb,  // the word read
    output logic sbiterrb, dbiterrb  // low
);
  xilinx_macro_memory #(
      .Bits(MEMORY_SIZE), .HasFile(MEMORY_INIT_FILE != "none" && MEMORY_INIT_FILE != "NONE"), .File(MEMORY_INIT_FILE),
      .AddressWidthA(ADDR_WIDTH_A), .ReadWidthA(READ_DATA_WIDTH_A), .WriteWidthA(READ_DATA_WIDTH_A),
      .LatencyA(READ_LATENCY_A), .ResetDigitsA(READ_RESET_VALUE_A), .ResetsAtOnceA(40'(RST_MODE_A) == "ASYNC"),
      .AddressWidthB(ADDR_WIDTH_B), .ReadWidthB(READ_DATA_WIDTH_B), .WriteWidthB(READ_DATA_WIDTH_B),
      .LatencyB(READ_LATENCY_B), .ResetDigitsB(READ_RESET_VALUE_B), .ResetsAtOnceB(40'(RST_MODE_B) == "ASYNC")
  ) u_memory (
      .a_clk_i(clka), .a_reset_i(rsta), .a_enable_i(ena),
      .a_last_enable_i(regcea), .a_address_i(addra), .a_write_i('0), .a_data_i('0), .a_data_o(douta),
      .b_clk_i(CLOCKING_MODE == "common_clock" ? clka : clkb), .b_reset_i(rstb), .b_enable_i(enb),
      .b_last_enable_i(regceb), .b_address_i(addrb), .b_write_i('0), .b_data_i('0), .b_data_o(doutb)
  );
  assign {sbiterra, dbiterra, sbiterrb, dbiterrb} = '0;
endmodule

// A RAM with one port.
module xpm_memory_spram #(
    parameter MEMORY_SIZE = 2048, MEMORY_INIT_FILE = "none",
    parameter ADDR_WIDTH_A = 6, WRITE_DATA_WIDTH_A = 32, BYTE_WRITE_WIDTH_A = WRITE_DATA_WIDTH_A,
    parameter READ_DATA_WIDTH_A = 32, READ_LATENCY_A = 2, READ_RESET_VALUE_A = "0", RST_MODE_A = "SYNC",
    parameter WRITE_MODE_A = "read_first",
    // The rest do not count here.
    parameter MEMORY_PRIMITIVE = "auto", MEMORY_INIT_PARAM = "", USE_MEM_INIT = 1, USE_MEM_INIT_MMI = 0,
    parameter ECC_MODE = "no_ecc", ECC_TYPE = "none", ECC_BIT_RANGE = "7:0", WAKEUP_TIME = "disable_sleep",
    parameter AUTO_SLEEP_TIME = 0, MESSAGE_CONTROL = 0, MEMORY_OPTIMIZATION = "true", CASCADE_HEIGHT = 0,
    parameter USE_EMBEDDED_CONSTRAINT = 0, SIM_ASSERT_CHK = 0, WRITE_PROTECT = 1, RAM_DECOMP = "auto",
    parameter IGNORE_INIT_SYNTH = 0
) (
    input  logic sleep,  // not read
    input  logic clka,  // the clock
    input  logic rsta,  // resets the last output register
    input  logic ena,  // while low, the port does nothing
    input  logic regcea,  // enables the last output register, if there are several
    input  logic [WRITE_DATA_WIDTH_A/BYTE_WRITE_WIDTH_A-1:0] wea,  // the bytes to write
    input  logic [ADDR_WIDTH_A-1:0] addra,  // the address
    input  logic [WRITE_DATA_WIDTH_A-1:0] dina,  // the word to write
    input  logic injectsbiterra, injectdbiterra,  // not read
    output logic [READ_DATA_WIDTH_A-1:0] douta,  // the word read
    output logic sbiterra, dbiterra  // low
);
  xilinx_macro_memory #(
      .Bits(MEMORY_SIZE), .HasFile(MEMORY_INIT_FILE != "none" && MEMORY_INIT_FILE != "NONE"), .File(MEMORY_INIT_FILE),
      .AddressWidthA(ADDR_WIDTH_A), .ReadWidthA(READ_DATA_WIDTH_A), .WriteWidthA(WRITE_DATA_WIDTH_A),
      .LaneWidthA(BYTE_WRITE_WIDTH_A),
      .LatencyA(READ_LATENCY_A), .ResetDigitsA(READ_RESET_VALUE_A), .ResetsAtOnceA(40'(RST_MODE_A) == "ASYNC"),
      .ModeA(88'(WRITE_MODE_A) == "write_first" ? 0 : 80'(WRITE_MODE_A) == "read_first" ? 1 : 2),
      .ReadWidthB(READ_DATA_WIDTH_A), .WriteWidthB(READ_DATA_WIDTH_A)
  ) u_memory (
      .a_clk_i(clka), .a_reset_i(rsta), .a_enable_i(ena),
      .a_last_enable_i(regcea), .a_address_i(addra), .a_write_i(wea), .a_data_i(dina), .a_data_o(douta),
      .b_clk_i(1'b0), .b_reset_i(1'b0), .b_enable_i(1'b0), .b_last_enable_i(1'b0), .b_address_i('0),
      .b_write_i('0), .b_data_i('0), .b_data_o()
  );
  assign {sbiterra, dbiterra} = '0;
endmodule

// A RAM with a port that writes and one that reads.
module xpm_memory_sdpram #(
    parameter MEMORY_SIZE = 2048, MEMORY_INIT_FILE = "none",
    parameter CLOCKING_MODE = "common_clock",
    parameter ADDR_WIDTH_A = 6, WRITE_DATA_WIDTH_A = 32, BYTE_WRITE_WIDTH_A = WRITE_DATA_WIDTH_A,
    parameter ADDR_WIDTH_B = 6,
    parameter READ_DATA_WIDTH_B = 32, READ_LATENCY_B = 2, READ_RESET_VALUE_B = "0", RST_MODE_B = "SYNC",
    parameter WRITE_MODE_B = "no_change",
    // The rest do not count here.
    parameter MEMORY_PRIMITIVE = "auto", MEMORY_INIT_PARAM = "", USE_MEM_INIT = 1, USE_MEM_INIT_MMI = 0,
    parameter ECC_MODE = "no_ecc", ECC_TYPE = "none", ECC_BIT_RANGE = "7:0", WAKEUP_TIME = "disable_sleep",
    parameter AUTO_SLEEP_TIME = 0, MESSAGE_CONTROL = 0, MEMORY_OPTIMIZATION = "true", CASCADE_HEIGHT = 0,
    parameter USE_EMBEDDED_CONSTRAINT = 0, SIM_ASSERT_CHK = 0, WRITE_PROTECT = 1, RAM_DECOMP = "auto",
    parameter IGNORE_INIT_SYNTH = 0
) (
    input  logic sleep,  // not read
    input  logic clka,  // the clock
    input  logic ena,  // while low, the port does nothing
    input  logic [WRITE_DATA_WIDTH_A/BYTE_WRITE_WIDTH_A-1:0] wea,  // the bytes to write
    input  logic [ADDR_WIDTH_A-1:0] addra,  // the address
    input  logic [WRITE_DATA_WIDTH_A-1:0] dina,  // the word to write
    input  logic injectsbiterra, injectdbiterra,  // not read
    input  logic clkb,  // the clock, unless both ports share clka
    input  logic rstb,  // resets the last output register
    input  logic enb,  // while low, the port does nothing
    input  logic regceb,  // enables the last output register, if there are several
    input  logic [ADDR_WIDTH_B-1:0] addrb,  // the address
    output logic [READ_DATA_WIDTH_B-1:0] doutb,  // the word read
    output logic sbiterrb, dbiterrb  // low
);
  xilinx_macro_memory #(
      .Bits(MEMORY_SIZE), .HasFile(MEMORY_INIT_FILE != "none" && MEMORY_INIT_FILE != "NONE"), .File(MEMORY_INIT_FILE),
      .AddressWidthA(ADDR_WIDTH_A), .ReadWidthA(WRITE_DATA_WIDTH_A), .WriteWidthA(WRITE_DATA_WIDTH_A),
      .LaneWidthA(BYTE_WRITE_WIDTH_A),
      .AddressWidthB(ADDR_WIDTH_B), .ReadWidthB(READ_DATA_WIDTH_B), .WriteWidthB(READ_DATA_WIDTH_B),
      .LatencyB(READ_LATENCY_B), .ResetDigitsB(READ_RESET_VALUE_B), .ResetsAtOnceB(40'(RST_MODE_B) == "ASYNC")
  ) u_memory (
      .a_clk_i(clka), .a_reset_i(1'b0), .a_enable_i(ena),
      .a_last_enable_i(1'b0), .a_address_i(addra), .a_write_i(wea), .a_data_i(dina), .a_data_o(),
      .b_clk_i(CLOCKING_MODE == "common_clock" ? clka : clkb), .b_reset_i(rstb), .b_enable_i(enb),
      .b_last_enable_i(regceb), .b_address_i(addrb), .b_write_i('0), .b_data_i('0), .b_data_o(doutb)
  );
  assign {sbiterrb, dbiterrb} = '0;
endmodule

// A RAM with two ports that both read and write.
module xpm_memory_tdpram #(
    parameter MEMORY_SIZE = 2048, MEMORY_INIT_FILE = "none",
    parameter CLOCKING_MODE = "common_clock",
    parameter ADDR_WIDTH_A = 6, WRITE_DATA_WIDTH_A = 32, BYTE_WRITE_WIDTH_A = WRITE_DATA_WIDTH_A,
    parameter READ_DATA_WIDTH_A = 32, READ_LATENCY_A = 2, READ_RESET_VALUE_A = "0", RST_MODE_A = "SYNC",
    parameter WRITE_MODE_A = "no_change",
    parameter ADDR_WIDTH_B = 6, WRITE_DATA_WIDTH_B = 32, BYTE_WRITE_WIDTH_B = WRITE_DATA_WIDTH_B,
    parameter READ_DATA_WIDTH_B = 32, READ_LATENCY_B = 2, READ_RESET_VALUE_B = "0", RST_MODE_B = "SYNC",
    parameter WRITE_MODE_B = "no_change",
    // The rest do not count here.
    parameter MEMORY_PRIMITIVE = "auto", MEMORY_INIT_PARAM = "", USE_MEM_INIT = 1, USE_MEM_INIT_MMI = 0,
    parameter ECC_MODE = "no_ecc", ECC_TYPE = "none", ECC_BIT_RANGE = "7:0", WAKEUP_TIME = "disable_sleep",
    parameter AUTO_SLEEP_TIME = 0, MESSAGE_CONTROL = 0, MEMORY_OPTIMIZATION = "true", CASCADE_HEIGHT = 0,
    parameter USE_EMBEDDED_CONSTRAINT = 0, SIM_ASSERT_CHK = 0, WRITE_PROTECT = 1, RAM_DECOMP = "auto",
    parameter IGNORE_INIT_SYNTH = 0
) (
    input  logic sleep,  // not read
    input  logic clka,  // the clock
    input  logic rsta,  // resets the last output register
    input  logic ena,  // while low, the port does nothing
    input  logic regcea,  // enables the last output register, if there are several
    input  logic [WRITE_DATA_WIDTH_A/BYTE_WRITE_WIDTH_A-1:0] wea,  // the bytes to write
    input  logic [ADDR_WIDTH_A-1:0] addra,  // the address
    input  logic [WRITE_DATA_WIDTH_A-1:0] dina,  // the word to write
    input  logic injectsbiterra, injectdbiterra,  // not read
    output logic [READ_DATA_WIDTH_A-1:0] douta,  // the word read
    output logic sbiterra, dbiterra,  // low
    input  logic clkb,  // the clock, unless both ports share clka
    input  logic rstb,  // resets the last output register
    input  logic enb,  // while low, the port does nothing
    input  logic regceb,  // enables the last output register, if there are several
    input  logic [WRITE_DATA_WIDTH_B/BYTE_WRITE_WIDTH_B-1:0] web,  // the bytes to write
    input  logic [ADDR_WIDTH_B-1:0] addrb,  // the address
    input  logic [WRITE_DATA_WIDTH_B-1:0] dinb,  // the word to write
    input  logic injectsbiterrb, injectdbiterrb,  // not read
    output logic [READ_DATA_WIDTH_B-1:0] doutb,  // the word read
    output logic sbiterrb, dbiterrb  // low
);
  xilinx_macro_memory #(
      .Bits(MEMORY_SIZE), .HasFile(MEMORY_INIT_FILE != "none" && MEMORY_INIT_FILE != "NONE"), .File(MEMORY_INIT_FILE),
      .AddressWidthA(ADDR_WIDTH_A), .ReadWidthA(READ_DATA_WIDTH_A), .WriteWidthA(WRITE_DATA_WIDTH_A),
      .LaneWidthA(BYTE_WRITE_WIDTH_A),
      .LatencyA(READ_LATENCY_A), .ResetDigitsA(READ_RESET_VALUE_A), .ResetsAtOnceA(40'(RST_MODE_A) == "ASYNC"),
      .ModeA(88'(WRITE_MODE_A) == "write_first" ? 0 : 80'(WRITE_MODE_A) == "read_first" ? 1 : 2),
      .AddressWidthB(ADDR_WIDTH_B), .ReadWidthB(READ_DATA_WIDTH_B), .WriteWidthB(WRITE_DATA_WIDTH_B),
      .LaneWidthB(BYTE_WRITE_WIDTH_B),
      .LatencyB(READ_LATENCY_B), .ResetDigitsB(READ_RESET_VALUE_B), .ResetsAtOnceB(40'(RST_MODE_B) == "ASYNC"),
      .ModeB(88'(WRITE_MODE_B) == "write_first" ? 0 : 80'(WRITE_MODE_B) == "read_first" ? 1 : 2)
  ) u_memory (
      .a_clk_i(clka), .a_reset_i(rsta), .a_enable_i(ena),
      .a_last_enable_i(regcea), .a_address_i(addra), .a_write_i(wea), .a_data_i(dina), .a_data_o(douta),
      .b_clk_i(CLOCKING_MODE == "common_clock" ? clka : clkb), .b_reset_i(rstb), .b_enable_i(enb),
      .b_last_enable_i(regceb), .b_address_i(addrb), .b_write_i(web), .b_data_i(dinb), .b_data_o(doutb)
  );
  assign {sbiterra, dbiterra, sbiterrb, dbiterrb} = '0;
endmodule

// A RAM in look-up tables, whose second port only reads.
module xpm_memory_dpdistram #(
    parameter MEMORY_SIZE = 2048, MEMORY_INIT_FILE = "none",
    parameter CLOCKING_MODE = "common_clock",
    parameter ADDR_WIDTH_A = 6, WRITE_DATA_WIDTH_A = 32, BYTE_WRITE_WIDTH_A = WRITE_DATA_WIDTH_A,
    parameter READ_DATA_WIDTH_A = 32, READ_LATENCY_A = 2, READ_RESET_VALUE_A = "0", RST_MODE_A = "SYNC",
    parameter ADDR_WIDTH_B = 6,
    parameter READ_DATA_WIDTH_B = 32, READ_LATENCY_B = 2, READ_RESET_VALUE_B = "0", RST_MODE_B = "SYNC",
    // The rest do not count here.
    parameter MEMORY_PRIMITIVE = "auto", MEMORY_INIT_PARAM = "", USE_MEM_INIT = 1, USE_MEM_INIT_MMI = 0,
    parameter ECC_MODE = "no_ecc", ECC_TYPE = "none", ECC_BIT_RANGE = "7:0", WAKEUP_TIME = "disable_sleep",
    parameter AUTO_SLEEP_TIME = 0, MESSAGE_CONTROL = 0, MEMORY_OPTIMIZATION = "true", CASCADE_HEIGHT = 0,
    parameter USE_EMBEDDED_CONSTRAINT = 0, SIM_ASSERT_CHK = 0, WRITE_PROTECT = 1, RAM_DECOMP = "auto",
    parameter IGNORE_INIT_SYNTH = 0
) (
    input  logic clka,  // the clock
    input  logic rsta,  // resets the last output register
    input  logic ena,  // while low, the port does nothing
    input  logic regcea,  // enables the last output register, if there are several
    input  logic [WRITE_DATA_WIDTH_A/BYTE_WRITE_WIDTH_A-1:0] wea,  // the bytes to write
    input  logic [ADDR_WIDTH_A-1:0] addra,  // the address
    input  logic [WRITE_DATA_WIDTH_A-1:0] dina,  // the word to write
    output logic [READ_DATA_WIDTH_A-1:0] douta,  // the word read
    input  logic clkb,  // the clock, unless both ports share clka
    input  logic rstb,  // resets the last output register
    input  logic enb,  // while low, the port does nothing
    input  logic regceb,  // enables the last output register, if there are several
    input  logic [ADDR_WIDTH_B-1:0] addrb,  // the address
    output logic [READ_DATA_WIDTH_B-1:0] doutb  // the word read
);
  xilinx_macro_memory #(
      .Bits(MEMORY_SIZE), .HasFile(MEMORY_INIT_FILE != "none" && MEMORY_INIT_FILE != "NONE"), .File(MEMORY_INIT_FILE),
      .AddressWidthA(ADDR_WIDTH_A), .ReadWidthA(READ_DATA_WIDTH_A), .WriteWidthA(WRITE_DATA_WIDTH_A),
      .LaneWidthA(BYTE_WRITE_WIDTH_A),
      .LatencyA(READ_LATENCY_A), .ResetDigitsA(READ_RESET_VALUE_A), .ResetsAtOnceA(40'(RST_MODE_A) == "ASYNC"),
      .AddressWidthB(ADDR_WIDTH_B), .ReadWidthB(READ_DATA_WIDTH_B), .WriteWidthB(READ_DATA_WIDTH_B),
      .LatencyB(READ_LATENCY_B), .ResetDigitsB(READ_RESET_VALUE_B), .ResetsAtOnceB(40'(RST_MODE_B) == "ASYNC")
  ) u_memory (
      .a_clk_i(clka), .a_reset_i(rsta), .a_enable_i(ena),
      .a_last_enable_i(regcea), .a_address_i(addra), .a_write_i(wea), .a_data_i(dina), .a_data_o(douta),
      .b_clk_i(CLOCKING_MODE == "common_clock" ? clka : clkb), .b_reset_i(rstb), .b_enable_i(enb),
      .b_last_enable_i(regceb), .b_address_i(addrb), .b_write_i('0), .b_data_i('0), .b_data_o(doutb)
  );
endmodule
