#include "core/base/Translated.h"
#include "core/memory/Words.h"
#include "core/xilinx/Cores.h"

#include <bit>

namespace swordsim {
namespace {

/// Several times the block memory of the largest chip on any board that we know.
constexpr qint64 mostMemoryBits = 1 << 27;

[[noreturn]] void notModelled(const Descriptor& core, const QString& key) {
    throw Error(core.where(key), translated("our model of '%1' lacks %2 = %3; generate the core without it", core.name,
                                            key, core.text(key).left(40)));
}

void checkMemorySize(const Descriptor& core, const QString& key, const MemoryShape& shape) {
    if (qint64(shape.width) * shape.depth > mostMemoryBits || qint64(shape.parts) * shape.depth > Words::mostWords)
        throw Error(core.where(key), translated("the memory is larger than the limit of 128 Mbit or 16,777,216 words"));
}

struct BlockPort {
    QString letter;
    bool exists = false;
    bool reads = false;
    bool writes = false;
    int width = 0;
};

/// Returns the clocks from an address to its word.
int addBlockPort(Wrapper& wrapper, const Descriptor& core, const BlockPort& port, qint64 bits, int laneWidth) {
    const auto named = [&](const QString& form) { return form.arg(port.letter); };
    const auto small = [&](const QString& form) { return form.arg(port.letter.toLower()); };
    const bool coreRegister = core.flag(named("Register_Port%1_Output_of_Memory_Core"));
    const int stages = int(core.flag(named("Register_Port%1_Output_of_Memory_Primitives"))) +
                       (coreRegister ? 1 + core.number("Pipeline_Stages", 0, 3, 0) : 0);
    const int lanes = laneWidth > 0 && port.writes ? port.width / laneWidth : 1;
    const int addressWidth = addressWidthFor((bits + port.width - 1) / port.width);
    const QString resetValue = named("Output_Reset_Value_%1");
    wrapper.set(named("Width%1"), port.width);
    wrapper.set(named("AddressWidth%1"), addressWidth);
    wrapper.set(named("Lanes%1"), lanes);
    wrapper.set(named("Reads%1"), port.reads);
    wrapper.set(named("Writes%1"), port.writes);
    wrapper.set(named("Mode%1"), core.choice(named("Operating_Mode_%1"), {"WRITE_FIRST", "READ_FIRST", "NO_CHANGE"}));
    wrapper.set(named("Stages%1"), stages);
    wrapper.set(named("ResetsLatch%1"), core.flag(named("Reset_Memory_Latch_%1")));
    wrapper.set(named("ResetWins%1"), core.is(named("Reset_Priority_%1"), "SR"));
    wrapper.setBits(named("ResetValue%1"), port.width, core.hexDigits(resetValue, port.width));

    const bool hasEnable = port.exists && core.is(named("Enable_%1"), named("Use_EN%1_Pin"));
    wrapper.inputIf(port.exists, small("clk%1"), small("%1_clk_i"));
    wrapper.inputIf(port.reads && core.flag(named("Use_RST%1_Pin")), small("rst%1"), small("%1_reset_i"));
    wrapper.inputIf(hasEnable, small("en%1"), small("%1_enable_i"), 1, "1'b1");
    wrapper.inputIf(port.reads && core.flag(named("Use_REGCE%1_Pin")), small("regce%1"), small("%1_last_enable_i"), 1,
                    small("%1_enable_i"));
    wrapper.inputIf(port.writes, small("we%1"), small("%1_write_i"), lanes);
    wrapper.inputIf(port.exists, small("addr%1"), small("%1_address_i"), addressWidth);
    wrapper.inputIf(port.writes, small("din%1"), small("%1_data_i"), port.width);
    wrapper.outputIf(port.reads, small("dout%1"), small("%1_data_o"), port.width);
    return 1 + stages;
}

std::string memoryDescription(const std::string& kind, const MemoryShape& shape, int latency) {
    return translated("%1, %2 words of %3 bits, read latency %4", kind, shape.depth, shape.width, latency);
}

} // namespace

void requireSetting(const Descriptor& core, const QString& key, const QString& modelled) {
    if (core.has(key) && !core.is(key, modelled))
        notModelled(core, key);
}

int addressWidthFor(qint64 depth) {
    return std::max(1, int(std::bit_width(std::uint64_t(depth - 1))));
}

MemoryCore blockMemory(const Descriptor& core) {
    enum Type { SinglePortRam, SimpleDualPortRam, TrueDualPortRam, SinglePortRom, DualPortRom };
    const int type = core.choice("Memory_Type", {"Single_Port_RAM", "Simple_Dual_Port_RAM", "True_Dual_Port_RAM",
                                                 "Single_Port_ROM", "Dual_Port_ROM"});
    for (const auto& [key, modelled] : {std::pair{"Interface_Type", "Native"},
                                        {"ecctype", "No_ECC"},
                                        {"Reset_Type", "SYNC"},
                                        {"Enable_32bit_Address", "false"}})
        requireSetting(core, key, modelled);

    const bool isDual = type != SinglePortRam && type != SinglePortRom;
    const int width = core.number("Write_Width_A", 1, Words::mostBits);
    const BlockPort a{"A", true, type != SimpleDualPortRam, type < SinglePortRom, width};
    const BlockPort b{"B", isDual, isDual, type == TrueDualPortRam,
                      isDual ? core.number("Read_Width_B", 1, Words::mostBits, width) : width};
    const int laneWidth = core.flag("Use_Byte_Write_Enable") && a.writes ? core.number("Byte_Size", 8, 9) : 0;
    const int cellWidth = std::min({a.width, b.width, laneWidth > 0 ? laneWidth : width});
    for (const auto& [port, other] : {std::pair{a, "Read_Width_A"}, {b, "Write_Width_B"}}) {
        if (port.reads && port.writes && core.number(other, 1, Words::mostBits, port.width) != port.width)
            notModelled(core, other);
        if (port.width % cellWidth != 0 || (port.writes && laneWidth > 0 && port.width % laneWidth != 0))
            throw Error(core.where("Write_Width_A"),
                        translated("the widths of the ports and of a byte do not fit each other"));
    }

    const bool fills = core.flag("Fill_Remaining_Memory_Locations");
    MemoryCore memory{Wrapper("xilinx_block_memory"),
                      {width, core.number("Write_Depth_A", 1, Words::mostWords), width / cellWidth, !a.writes,
                       fills ? core.hexDigits("Remaining_Memory_Locations", width) : "0",
                       core.flag("Load_Init_File") ? "Coe_File" : ""}};
    checkMemorySize(core, "Write_Depth_A", memory.shape);
    Wrapper& wrapper = memory.wrapper;
    const qint64 bits = qint64(width) * memory.shape.depth;
    wrapper.set("CellWidth", cellWidth);
    wrapper.set("Cells", bits / cellWidth);
    const int latencyA = addBlockPort(wrapper, core, a, bits, laneWidth);
    const int latencyB = addBlockPort(wrapper, core, b, bits, laneWidth);
    wrapper.inputIf(core.flag("EN_SLEEP_PIN"), "sleep", {});
    wrapper.outputIf(core.flag("EN_SAFETY_CKT"), "rsta_busy", {});
    wrapper.outputIf(core.flag("EN_SAFETY_CKT") && isDual, "rstb_busy", {});
    const std::array kinds{translated("single-port block RAM"), translated("simple dual-port block RAM"),
                           translated("true dual-port block RAM"), translated("block ROM"),
                           translated("dual-port block ROM")};
    wrapper.description = memoryDescription(kinds[type], memory.shape, a.reads ? latencyA : latencyB);
    return memory;
}

MemoryCore distributedMemory(const Descriptor& core) {
    enum Type { Rom, SinglePortRam, SimpleDualPortRam, DualPortRam };
    const int type = core.choice("memory_type", {"rom", "single_port_ram", "simple_dual_port_ram", "dual_port_ram"});
    const int width = core.number("data_width", 1, Words::mostBits);
    const int radix = std::array{16, 10, 2}[core.choice("default_data_radix", {"16", "10", "2"})];
    const bool hasFile = core.has("coefficient_file") && !core.is("coefficient_file", "no_coe_file_loaded");
    MemoryCore memory{Wrapper("xilinx_distributed_memory"),
                      {width, core.number("depth", 1, Words::mostWords), 1, type == Rom,
                       core.hexDigits("default_data", width, "0", radix), hasFile ? "coefficient_file" : ""}};
    checkMemorySize(core, "depth", memory.shape);

    const bool hasFirst = type != SimpleDualPortRam;
    const bool hasSecond = type >= SimpleDualPortRam;
    const QString second = hasFirst ? "dual_port_" : "simple_dual_port_";
    const auto secondFlag = [&](const QString& key) { return core.flag(key + (hasFirst ? "_qdpo" : "_qsdpo")); };
    const int outputs = core.choice("output_options", {"non_registered", "registered", "both"});
    const bool isDirect = outputs != 1;
    const bool firstQ = hasFirst && outputs != 0;
    const bool secondQ = hasSecond && outputs != 0;
    const bool inputsQ = core.is("input_options", "registered");
    const bool addressQ = hasSecond && core.is(second + "address", "registered");
    const int pipeline = core.number("Pipeline_Stages", 0, 1, 0);
    const int addressWidth = addressWidthFor(memory.shape.depth);

    Wrapper& wrapper = memory.wrapper;
    wrapper.set("Width", width);
    wrapper.set("Depth", memory.shape.depth);
    wrapper.set("AddressWidth", addressWidth);
    wrapper.set("Writes", type != Rom);
    wrapper.set("RegistersInputs", inputsQ);
    wrapper.set("RegistersSecondAddress", addressQ);
    wrapper.set("EnableGatesWrite", core.flag("qualify_we_with_i_ce"));
    wrapper.set("RegistersOutputs", outputs != 0);
    wrapper.set("Pipelined", pipeline);
    wrapper.set("ClearNeedsEnable", !core.is("ce_overrides", "sync_controls_overrides_ce"));
    wrapper.setBits("InitialOutput", width, memory.shape.fill);

    const bool sharesEnable = core.flag("common_output_ce");
    wrapper.input("a", "address_i", addressWidth);
    wrapper.inputIf(type != Rom, "d", "data_i", width);
    wrapper.inputIf(hasSecond, "dpra", "second_address_i", addressWidth);
    wrapper.inputIf(type != Rom || inputsQ || firstQ, "clk", "clk_i");
    wrapper.inputIf(type != Rom, "we", "write_i");
    wrapper.inputIf(core.flag("input_clock_enable"), "i_ce", "input_enable_i", 1, "1'b1");
    wrapper.inputIf(core.flag("single_port_output_clock_enable"), "qspo_ce", "enable_i", 1, "1'b1");
    wrapper.inputIf(hasSecond && !sharesEnable && core.flag(second + "output_clock_enable"), "qdpo_ce",
                    "second_enable_i", 1, sharesEnable ? "enable_i" : "1'b1");
    wrapper.inputIf((secondQ || addressQ) && !core.flag("common_output_clk"), "qdpo_clk", "second_clk_i", 1,
                    hasSecond ? "clk_i" : "'0");
    wrapper.inputIf(firstQ && core.flag("reset_qspo"), "qspo_rst", "reset_i");
    wrapper.inputIf(secondQ && secondFlag("reset"), "qdpo_rst", "second_reset_i");
    wrapper.inputIf(firstQ && core.flag("sync_reset_qspo"), "qspo_srst", "clear_i");
    wrapper.inputIf(secondQ && secondFlag("sync_reset"), "qdpo_srst", "second_clear_i");
    wrapper.outputIf(hasFirst && isDirect, "spo", "data_o", width);
    wrapper.outputIf(hasSecond && isDirect, "dpo", "second_data_o", width);
    wrapper.outputIf(firstQ, "qspo", "data_q_o", width);
    wrapper.outputIf(secondQ, "qdpo", "second_data_q_o", width);
    wrapper.description =
        memoryDescription(type == Rom ? translated("distributed ROM") : translated("distributed RAM"), memory.shape,
                          int(hasFirst ? inputsQ : addressQ) + (isDirect ? 0 : 1 + pipeline));
    return memory;
}

} // namespace swordsim
