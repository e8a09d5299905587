// The block RAMs of Xilinx's 7 series. The ports are in the vendor's order.

// 18 Kbit. In the mode SDP, port A only reads and port B only writes, and each has both ports' data pins.
module RAMB18E1 #(
    parameter [255:0] INIT_00 = 0, parameter [255:0] INIT_01 = 0, parameter [255:0] INIT_02 = 0,
    parameter [255:0] INIT_03 = 0, parameter [255:0] INIT_04 = 0, parameter [255:0] INIT_05 = 0,
    parameter [255:0] INIT_06 = 0, parameter [255:0] INIT_07 = 0, parameter [255:0] INIT_08 = 0,
    parameter [255:0] INIT_09 = 0, parameter [255:0] INIT_0A = 0, parameter [255:0] INIT_0B = 0,
    parameter [255:0] INIT_0C = 0, parameter [255:0] INIT_0D = 0, parameter [255:0] INIT_0E = 0,
    parameter [255:0] INIT_0F = 0, parameter [255:0] INIT_10 = 0, parameter [255:0] INIT_11 = 0,
    parameter [255:0] INIT_12 = 0, parameter [255:0] INIT_13 = 0, parameter [255:0] INIT_14 = 0,
    parameter [255:0] INIT_15 = 0, parameter [255:0] INIT_16 = 0, parameter [255:0] INIT_17 = 0,
    parameter [255:0] INIT_18 = 0, parameter [255:0] INIT_19 = 0, parameter [255:0] INIT_1A = 0,
    parameter [255:0] INIT_1B = 0, parameter [255:0] INIT_1C = 0, parameter [255:0] INIT_1D = 0,
    parameter [255:0] INIT_1E = 0, parameter [255:0] INIT_1F = 0, parameter [255:0] INIT_20 = 0,
    parameter [255:0] INIT_21 = 0, parameter [255:0] INIT_22 = 0, parameter [255:0] INIT_23 = 0,
    parameter [255:0] INIT_24 = 0, parameter [255:0] INIT_25 = 0, parameter [255:0] INIT_26 = 0,
    parameter [255:0] INIT_27 = 0, parameter [255:0] INIT_28 = 0, parameter [255:0] INIT_29 = 0,
    parameter [255:0] INIT_2A = 0, parameter [255:0] INIT_2B = 0, parameter [255:0] INIT_2C = 0,
    parameter [255:0] INIT_2D = 0, parameter [255:0] INIT_2E = 0, parameter [255:0] INIT_2F = 0,
    parameter [255:0] INIT_30 = 0, parameter [255:0] INIT_31 = 0, parameter [255:0] INIT_32 = 0,
    parameter [255:0] INIT_33 = 0, parameter [255:0] INIT_34 = 0, parameter [255:0] INIT_35 = 0,
    parameter [255:0] INIT_36 = 0, parameter [255:0] INIT_37 = 0, parameter [255:0] INIT_38 = 0,
    parameter [255:0] INIT_39 = 0, parameter [255:0] INIT_3A = 0, parameter [255:0] INIT_3B = 0,
    parameter [255:0] INIT_3C = 0, parameter [255:0] INIT_3D = 0, parameter [255:0] INIT_3E = 0,
    parameter [255:0] INIT_3F = 0, parameter [255:0] INITP_00 = 0, parameter [255:0] INITP_01 = 0,
    parameter [255:0] INITP_02 = 0, parameter [255:0] INITP_03 = 0, parameter [255:0] INITP_04 = 0,
    parameter [255:0] INITP_05 = 0, parameter [255:0] INITP_06 = 0, parameter [255:0] INITP_07 = 0,
    parameter RAM_MODE = "TDP", WRITE_MODE_A = "WRITE_FIRST", WRITE_MODE_B = "WRITE_FIRST",
    parameter READ_WIDTH_A = 0, READ_WIDTH_B = 0, WRITE_WIDTH_A = 0, WRITE_WIDTH_B = 0,
    parameter DOA_REG = 0, DOB_REG = 0, RSTREG_PRIORITY_A = "RSTREG", RSTREG_PRIORITY_B = "RSTREG",
    parameter [17:0] INIT_A = 0, parameter [17:0] INIT_B = 0, parameter [17:0] SRVAL_A = 0,
    parameter [17:0] SRVAL_B = 0,
    // The rest do not count here.
    parameter INIT_FILE = "NONE", RDADDR_COLLISION_HWCONFIG = "DELAYED_WRITE",
    parameter SIM_COLLISION_CHECK = "ALL", SIM_DEVICE = "7SERIES"
) (
    output logic [15:0] DOADO, DOBDO,  // the words read
    output logic [1:0] DOPADOP, DOPBDOP,  // their parity bits
    input  logic [13:0] ADDRARDADDR, ADDRBWRADDR,  // of a bit; a wide port ignores the low bits
    input  logic CLKARDCLK, CLKBWRCLK,  // the clocks
    input  logic [15:0] DIADI, DIBDI,  // the words to write
    input  logic [1:0] DIPADIP, DIPBDIP,  // their parity bits
    input  logic ENARDEN, ENBWREN,  // while low, a port neither reads nor writes
    input  logic REGCEAREGCE, REGCEB,  // enable the output registers
    input  logic RSTRAMARSTRAM, RSTRAMB,  // reset the latches
    input  logic RSTREGARSTREG, RSTREGB,  // reset the output registers
    input  logic [1:0] WEA,  // the bytes to write
    input  logic [3:0] WEBWE  // the bytes to write
);
  localparam [16383:0] Data = {
      INIT_3F, INIT_3E, INIT_3D, INIT_3C, INIT_3B, INIT_3A, INIT_39, INIT_38, INIT_37, INIT_36, INIT_35, INIT_34,
      INIT_33, INIT_32, INIT_31, INIT_30, INIT_2F, INIT_2E, INIT_2D, INIT_2C, INIT_2B, INIT_2A, INIT_29, INIT_28,
      INIT_27, INIT_26, INIT_25, INIT_24, INIT_23, INIT_22, INIT_21, INIT_20, INIT_1F, INIT_1E, INIT_1D, INIT_1C,
      INIT_1B, INIT_1A, INIT_19, INIT_18, INIT_17, INIT_16, INIT_15, INIT_14, INIT_13, INIT_12, INIT_11, INIT_10,
      INIT_0F, INIT_0E, INIT_0D, INIT_0C, INIT_0B, INIT_0A, INIT_09, INIT_08, INIT_07, INIT_06, INIT_05, INIT_04,
      INIT_03, INIT_02, INIT_01, INIT_00
  };
  localparam [2047:0] Parity = {
      INITP_07, INITP_06, INITP_05, INITP_04, INITP_03, INITP_02, INITP_01, INITP_00
  };
  localparam Simple = RAM_MODE == "SDP";

  xilinx_ram_block #(
      .PortBytes(2), .Data(Data), .Parity(Parity), .Simple(Simple),
      .ReadWidthA(READ_WIDTH_A), .WriteWidthA(WRITE_WIDTH_A), .RegisteredA(DOA_REG),
      .ModeA(WRITE_MODE_A == "WRITE_FIRST" ? 0 : WRITE_MODE_A == "READ_FIRST" ? 1 : 2),
      .ResetWinsA(RSTREG_PRIORITY_A == "RSTREG"), .InitialA(INIT_A), .ResetValueA(SRVAL_A),
      .ReadWidthB(READ_WIDTH_B), .WriteWidthB(WRITE_WIDTH_B), .RegisteredB(DOB_REG),
      .ModeB(WRITE_MODE_B == "WRITE_FIRST" ? 0 : WRITE_MODE_B == "READ_FIRST" ? 1 : 2),
      .ResetWinsB(RSTREG_PRIORITY_B == "RSTREG"), .InitialB(INIT_B), .ResetValueB(SRVAL_B)
  ) u_block (
      .a_clk_i(CLKARDCLK), .a_enable_i(ENARDEN), .a_register_enable_i(REGCEAREGCE),
      .a_latch_reset_i(RSTRAMARSTRAM), .a_register_reset_i(RSTREGARSTREG),
      .a_address_i({1'b0, ADDRARDADDR}), .a_write_i(WEA),
      .a_data_i(DIADI), .a_parity_i(DIPADIP), .a_data_o(DOADO), .a_parity_o(DOPADOP),
      .b_clk_i(CLKBWRCLK), .b_enable_i(ENBWREN), .b_register_enable_i(REGCEB),
      .b_latch_reset_i(RSTRAMB), .b_register_reset_i(RSTREGB),
      .b_address_i({1'b0, ADDRBWRADDR}), .b_write_i(WEBWE),
      .b_data_i(DIBDI), .b_parity_i(DIPBDIP), .b_data_o(DOBDO), .b_parity_o(DOPBDOP)
  );
endmodule

// 36 Kbit. In the mode SDP, port A only reads and port B only writes, and each has both ports' data pins.
module RAMB36E1 #(
    parameter [255:0] INIT_00 = 0, parameter [255:0] INIT_01 = 0, parameter [255:0] INIT_02 = 0,
    parameter [255:0] INIT_03 = 0, parameter [255:0] INIT_04 = 0, parameter [255:0] INIT_05 = 0,
    parameter [255:0] INIT_06 = 0, parameter [255:0] INIT_07 = 0, parameter [255:0] INIT_08 = 0,
    parameter [255:0] INIT_09 = 0, parameter [255:0] INIT_0A = 0, parameter [255:0] INIT_0B = 0,
    parameter [255:0] INIT_0C = 0, parameter [255:0] INIT_0D = 0, parameter [255:0] INIT_0E = 0,
    parameter [255:0] INIT_0F = 0, parameter [255:0] INIT_10 = 0, parameter [255:0] INIT_11 = 0,
    parameter [255:0] INIT_12 = 0, parameter [255:0] INIT_13 = 0, parameter [255:0] INIT_14 = 0,
    parameter [255:0] INIT_15 = 0, parameter [255:0] INIT_16 = 0, parameter [255:0] INIT_17 = 0,
    parameter [255:0] INIT_18 = 0, parameter [255:0] INIT_19 = 0, parameter [255:0] INIT_1A = 0,
    parameter [255:0] INIT_1B = 0, parameter [255:0] INIT_1C = 0, parameter [255:0] INIT_1D = 0,
    parameter [255:0] INIT_1E = 0, parameter [255:0] INIT_1F = 0, parameter [255:0] INIT_20 = 0,
    parameter [255:0] INIT_21 = 0, parameter [255:0] INIT_22 = 0, parameter [255:0] INIT_23 = 0,
    parameter [255:0] INIT_24 = 0, parameter [255:0] INIT_25 = 0, parameter [255:0] INIT_26 = 0,
    parameter [255:0] INIT_27 = 0, parameter [255:0] INIT_28 = 0, parameter [255:0] INIT_29 = 0,
    parameter [255:0] INIT_2A = 0, parameter [255:0] INIT_2B = 0, parameter [255:0] INIT_2C = 0,
    parameter [255:0] INIT_2D = 0, parameter [255:0] INIT_2E = 0, parameter [255:0] INIT_2F = 0,
    parameter [255:0] INIT_30 = 0, parameter [255:0] INIT_31 = 0, parameter [255:0] INIT_32 = 0,
    parameter [255:0] INIT_33 = 0, parameter [255:0] INIT_34 = 0, parameter [255:0] INIT_35 = 0,
    parameter [255:0] INIT_36 = 0, parameter [255:0] INIT_37 = 0, parameter [255:0] INIT_38 = 0,
    parameter [255:0] INIT_39 = 0, parameter [255:0] INIT_3A = 0, parameter [255:0] INIT_3B = 0,
    parameter [255:0] INIT_3C = 0, parameter [255:0] INIT_3D = 0, parameter [255:0] INIT_3E = 0,
    parameter [255:0] INIT_3F = 0, parameter [255:0] INIT_40 = 0, parameter [255:0] INIT_41 = 0,
    parameter [255:0] INIT_42 = 0, parameter [255:0] INIT_43 = 0, parameter [255:0] INIT_44 = 0,
    parameter [255:0] INIT_45 = 0, parameter [255:0] INIT_46 = 0, parameter [255:0] INIT_47 = 0,
    parameter [255:0] INIT_48 = 0, parameter [255:0] INIT_49 = 0, parameter [255:0] INIT_4A = 0,
    parameter [255:0] INIT_4B = 0, parameter [255:0] INIT_4C = 0, parameter [255:0] INIT_4D = 0,
    parameter [255:0] INIT_4E = 0, parameter [255:0] INIT_4F = 0, parameter [255:0] INIT_50 = 0,
    parameter [255:0] INIT_51 = 0, parameter [255:0] INIT_52 = 0, parameter [255:0] INIT_53 = 0,
    parameter [255:0] INIT_54 = 0, parameter [255:0] INIT_55 = 0, parameter [255:0] INIT_56 = 0,
    parameter [255:0] INIT_57 = 0, parameter [255:0] INIT_58 = 0, parameter [255:0] INIT_59 = 0,
    parameter [255:0] INIT_5A = 0, parameter [255:0] INIT_5B = 0, parameter [255:0] INIT_5C = 0,
    parameter [255:0] INIT_5D = 0, parameter [255:0] INIT_5E = 0, parameter [255:0] INIT_5F = 0,
    parameter [255:0] INIT_60 = 0, parameter [255:0] INIT_61 = 0, parameter [255:0] INIT_62 = 0,
    parameter [255:0] INIT_63 = 0, parameter [255:0] INIT_64 = 0, parameter [255:0] INIT_65 = 0,
    parameter [255:0] INIT_66 = 0, parameter [255:0] INIT_67 = 0, parameter [255:0] INIT_68 = 0,
    parameter [255:0] INIT_69 = 0, parameter [255:0] INIT_6A = 0, parameter [255:0] INIT_6B = 0,
    parameter [255:0] INIT_6C = 0, parameter [255:0] INIT_6D = 0, parameter [255:0] INIT_6E = 0,
    parameter [255:0] INIT_6F = 0, parameter [255:0] INIT_70 = 0, parameter [255:0] INIT_71 = 0,
    parameter [255:0] INIT_72 = 0, parameter [255:0] INIT_73 = 0, parameter [255:0] INIT_74 = 0,
    parameter [255:0] INIT_75 = 0, parameter [255:0] INIT_76 = 0, parameter [255:0] INIT_77 = 0,
    parameter [255:0] INIT_78 = 0, parameter [255:0] INIT_79 = 0, parameter [255:0] INIT_7A = 0,
    parameter [255:0] INIT_7B = 0, parameter [255:0] INIT_7C = 0, parameter [255:0] INIT_7D = 0,
    parameter [255:0] INIT_7E = 0, parameter [255:0] INIT_7F = 0, parameter [255:0] INITP_00 = 0,
    parameter [255:0] INITP_01 = 0, parameter [255:0] INITP_02 = 0, parameter [255:0] INITP_03 = 0,
    parameter [255:0] INITP_04 = 0, parameter [255:0] INITP_05 = 0, parameter [255:0] INITP_06 = 0,
    parameter [255:0] INITP_07 = 0, parameter [255:0] INITP_08 = 0, parameter [255:0] INITP_09 = 0,
    parameter [255:0] INITP_0A = 0, parameter [255:0] INITP_0B = 0, parameter [255:0] INITP_0C = 0,
    parameter [255:0] INITP_0D = 0, parameter [255:0] INITP_0E = 0, parameter [255:0] INITP_0F = 0,
    parameter RAM_MODE = "TDP", WRITE_MODE_A = "WRITE_FIRST", WRITE_MODE_B = "WRITE_FIRST",
    parameter READ_WIDTH_A = 0, READ_WIDTH_B = 0, WRITE_WIDTH_A = 0, WRITE_WIDTH_B = 0,
    parameter DOA_REG = 0, DOB_REG = 0, RSTREG_PRIORITY_A = "RSTREG", RSTREG_PRIORITY_B = "RSTREG",
    parameter [35:0] INIT_A = 0, parameter [35:0] INIT_B = 0, parameter [35:0] SRVAL_A = 0,
    parameter [35:0] SRVAL_B = 0,
    parameter RAM_EXTENSION_A = "NONE", RAM_EXTENSION_B = "NONE",
    // The rest do not count here.
    parameter EN_ECC_READ = "FALSE", EN_ECC_WRITE = "FALSE",
    parameter INIT_FILE = "NONE", RDADDR_COLLISION_HWCONFIG = "DELAYED_WRITE",
    parameter SIM_COLLISION_CHECK = "ALL", SIM_DEVICE = "7SERIES"
) (
    output logic CASCADEOUTA, CASCADEOUTB,  // from the lower half of a 64K x 1 memory
    output logic DBITERR,  // low
    output logic [31:0] DOADO, DOBDO,  // the words read
    output logic [3:0] DOPADOP, DOPBDOP,  // their parity bits
    output logic [7:0] ECCPARITY,  // zero
    output logic [8:0] RDADDRECC,  // zero
    output logic SBITERR,  // low
    input  logic [15:0] ADDRARDADDR, ADDRBWRADDR,  // of a bit; a wide port ignores the low bits
    input  logic CASCADEINA, CASCADEINB,  // to the upper half of a 64K x 1 memory
    input  logic CLKARDCLK, CLKBWRCLK,  // the clocks
    input  logic [31:0] DIADI, DIBDI,  // the words to write
    input  logic [3:0] DIPADIP, DIPBDIP,  // their parity bits
    input  logic ENARDEN, ENBWREN,  // while low, a port neither reads nor writes
    input  logic INJECTDBITERR, INJECTSBITERR,  // not read
    input  logic REGCEAREGCE, REGCEB,  // enable the output registers
    input  logic RSTRAMARSTRAM, RSTRAMB,  // reset the latches
    input  logic RSTREGARSTREG, RSTREGB,  // reset the output registers
    input  logic [3:0] WEA,  // the bytes to write
    input  logic [7:0] WEBWE  // the bytes to write
);
  localparam [32767:0] Data = {
      INIT_7F, INIT_7E, INIT_7D, INIT_7C, INIT_7B, INIT_7A, INIT_79, INIT_78, INIT_77, INIT_76, INIT_75, INIT_74,
      INIT_73, INIT_72, INIT_71, INIT_70, INIT_6F, INIT_6E, INIT_6D, INIT_6C, INIT_6B, INIT_6A, INIT_69, INIT_68,
      INIT_67, INIT_66, INIT_65, INIT_64, INIT_63, INIT_62, INIT_61, INIT_60, INIT_5F, INIT_5E, INIT_5D, INIT_5C,
      INIT_5B, INIT_5A, INIT_59, INIT_58, INIT_57, INIT_56, INIT_55, INIT_54, INIT_53, INIT_52, INIT_51, INIT_50,
      INIT_4F, INIT_4E, INIT_4D, INIT_4C, INIT_4B, INIT_4A, INIT_49, INIT_48, INIT_47, INIT_46, INIT_45, INIT_44,
      INIT_43, INIT_42, INIT_41, INIT_40, INIT_3F, INIT_3E, INIT_3D, INIT_3C, INIT_3B, INIT_3A, INIT_39, INIT_38,
      INIT_37, INIT_36, INIT_35, INIT_34, INIT_33, INIT_32, INIT_31, INIT_30, INIT_2F, INIT_2E, INIT_2D, INIT_2C,
      INIT_2B, INIT_2A, INIT_29, INIT_28, INIT_27, INIT_26, INIT_25, INIT_24, INIT_23, INIT_22, INIT_21, INIT_20,
      INIT_1F, INIT_1E, INIT_1D, INIT_1C, INIT_1B, INIT_1A, INIT_19, INIT_18, INIT_17, INIT_16, INIT_15, INIT_14,
      INIT_13, INIT_12, INIT_11, INIT_10, INIT_0F, INIT_0E, INIT_0D, INIT_0C, INIT_0B, INIT_0A, INIT_09, INIT_08,
      INIT_07, INIT_06, INIT_05, INIT_04, INIT_03, INIT_02, INIT_01, INIT_00
  };
  localparam [4095:0] Parity = {
      INITP_0F, INITP_0E, INITP_0D, INITP_0C, INITP_0B, INITP_0A, INITP_09, INITP_08, INITP_07, INITP_06, INITP_05,
      INITP_04, INITP_03, INITP_02, INITP_01, INITP_00
  };
  localparam Simple = RAM_MODE == "SDP";
  localparam UpperA = 40'(RAM_EXTENSION_A) == "UPPER", UpperB = 40'(RAM_EXTENSION_B) == "UPPER";

  wire a_here = RAM_EXTENSION_A == "NONE" || ADDRARDADDR[15] == UpperA;
  wire b_here = RAM_EXTENSION_B == "NONE" || ADDRBWRADDR[15] == UpperB;
  wire [31:0] a_data, b_data;

  xilinx_ram_block #(
      .PortBytes(4), .Data(Data), .Parity(Parity), .Simple(Simple),
      .ReadWidthA(READ_WIDTH_A), .WriteWidthA(WRITE_WIDTH_A), .RegisteredA(DOA_REG),
      .ModeA(WRITE_MODE_A == "WRITE_FIRST" ? 0 : WRITE_MODE_A == "READ_FIRST" ? 1 : 2),
      .ResetWinsA(RSTREG_PRIORITY_A == "RSTREG"), .InitialA(INIT_A), .ResetValueA(SRVAL_A),
      .ReadWidthB(READ_WIDTH_B), .WriteWidthB(WRITE_WIDTH_B), .RegisteredB(DOB_REG),
      .ModeB(WRITE_MODE_B == "WRITE_FIRST" ? 0 : WRITE_MODE_B == "READ_FIRST" ? 1 : 2),
      .ResetWinsB(RSTREG_PRIORITY_B == "RSTREG"), .InitialB(INIT_B), .ResetValueB(SRVAL_B)
  ) u_block (
      .a_clk_i(CLKARDCLK), .a_enable_i(ENARDEN), .a_register_enable_i(REGCEAREGCE),
      .a_latch_reset_i(RSTRAMARSTRAM), .a_register_reset_i(RSTREGARSTREG),
      .a_address_i(ADDRARDADDR[14:0]), .a_write_i(a_here ? WEA : 4'b0),
      .a_data_i(DIADI), .a_parity_i(DIPADIP), .a_data_o(a_data), .a_parity_o(DOPADOP),
      .b_clk_i(CLKBWRCLK), .b_enable_i(ENBWREN), .b_register_enable_i(REGCEB),
      .b_latch_reset_i(RSTRAMB), .b_register_reset_i(RSTREGB),
      .b_address_i(ADDRBWRADDR[14:0]), .b_write_i(b_here ? WEBWE : 8'b0),
      .b_data_i(DIBDI), .b_parity_i(DIPBDIP), .b_data_o(b_data), .b_parity_o(DOPBDOP)
  );

  // The upper half passes on the lower half's bit. Its choice goes through a latch and a register, as the bit does.
  logic [1:0] a_lower_q = '0, b_lower_q = '0;
  always_ff @(posedge CLKARDCLK) begin
    if (ENARDEN) a_lower_q[0] <= UpperA && !a_here;
    if (REGCEAREGCE) a_lower_q[1] <= a_lower_q[0];
  end
  always_ff @(posedge CLKBWRCLK) begin
    if (ENBWREN) b_lower_q[0] <= UpperB && !b_here;
    if (REGCEB) b_lower_q[1] <= b_lower_q[0];
  end
  assign DOADO = UpperA && a_lower_q[DOA_REG] ? {31'b0, CASCADEINA} : a_data;
  assign DOBDO = UpperB && b_lower_q[DOB_REG] ? {31'b0, CASCADEINB} : b_data;
  assign CASCADEOUTA = a_data[0];
  assign CASCADEOUTB = b_data[0];
  assign {DBITERR, SBITERR, ECCPARITY, RDADDRECC} = '0;
endmodule
