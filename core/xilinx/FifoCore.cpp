#include "core/base/Translated.h"
#include "core/xilinx/Cores.h"

#include <bit>

namespace swordsim {
namespace {

/// `side` is Full or Empty.
void addFifoThresholds(Wrapper& wrapper, const Descriptor& core, const QString& side, int depth) {
    const QString type = core.text("Programmable_" + side + "_Type", "No_").toLower();
    const bool hasTwo = type.startsWith("multiple");
    const bool hasPorts = type.contains("input_port");
    const QString port = "prog_" + side.toLower() + "_thresh";
    const QString from = side.toLower() + "_from_i";
    const auto constant = [&](const QString& edge) {
        return QString::number(core.number(side + "_Threshold_" + edge + "_Value", 0, 1 << 24, 0));
    };
    const int width = addressWidthFor(depth);
    wrapper.inputIf(hasPorts, hasTwo ? port + "_assert" : port, from, width, constant("Assert"));
    wrapper.inputIf(hasPorts && hasTwo, port + "_negate", side.toLower() + "_until_i", width,
                    hasTwo ? constant("Negate") : from);
}

/// An output that the core has if `flag` is set, and that may be active low.
void addFifoFlag(Wrapper& wrapper, const Descriptor& core, const QString& flag, const QString& port,
                 const QString& modelPort) {
    if (!core.flag(flag + "_Flag") || !core.is(flag + "_Sense", "Active_Low"))
        return wrapper.outputIf(core.flag(flag + "_Flag"), port, modelPort);
    wrapper.body += "  wire swordsim_" + port + ";\n";
    wrapper.tie(modelPort, "swordsim_" + port);
    wrapper.ports.push_back({.name = port, .isOutput = true, .value = "!swordsim_" + port});
}

} // namespace

Wrapper fifo(const Descriptor& core, Problems& problems) {
    requireSetting(core, "Interface_Type", "Native");
    requireSetting(core, "Enable_ECC", "false");
    const QString implementation = core.text("Fifo_Implementation").toLower();
    const bool hasTwoClocks = implementation.startsWith("independent");
    if (implementation.contains("builtin"))
        problems.push_back(
            {Problem::Severity::Warning, core.where("Fifo_Implementation"),
             translated("our model has the timing of a FIFO in block RAM, and not that of a built-in one")});
    const int writeWidth = core.number("Input_Data_Width", 1, 1024);
    const int readWidth = core.number("Output_Data_Width", 1, 8192, writeWidth);
    const int depth = core.number("Input_Depth", 16, 1 << 22);
    const int narrow = std::min(writeWidth, readWidth);
    const int wide = std::max(writeWidth, readWidth);
    if (!std::has_single_bit(unsigned(depth)) || wide % narrow != 0 || wide / narrow > 8 ||
        !std::has_single_bit(unsigned(wide / narrow)) || qint64(depth) * writeWidth > 1 << 27)
        throw Error(core.where("Input_Depth"),
                    translated("the depth and the ratio of the widths must be powers of two, and the "
                               "FIFO may have at most 128 Mbit"));
    const int readDepth = depth * writeWidth / readWidth;
    const bool fallsThrough = core.is("Performance_Options", "First_Word_Fall_Through");
    const bool hasBothRegisters =
        core.is("Output_Register_Type", "Both") || core.is("Output_Register_Type", "Embedded_Reg_Fabric_Reg");
    const int registers = core.flag("Use_Embedded_Registers") ? 1 + int(hasBothRegisters) : 0;
    const bool hasReset = core.flag("Reset_Pin", true);
    const bool isAsynchronous = hasTwoClocks || !core.is("Reset_Type", "Synchronous_Reset");
    const bool hasTwoResets = hasReset && hasTwoClocks && !core.flag("Enable_Reset_Synchronization", true);
    const bool hasSafety = core.flag("Enable_Safety_Circuit");
    const bool hasOneCount = !hasTwoClocks && core.flag("Data_Count");
    const int writeCount = core.number(hasOneCount ? "Data_Count_Width" : "Write_Data_Count_Width", 1, 32, 1);
    const int readCount = core.number(hasOneCount ? "Data_Count_Width" : "Read_Data_Count_Width", 1, 32, 1);

    Wrapper wrapper("xilinx_fifo");
    wrapper.set("WriteWidth", writeWidth);
    wrapper.set("ReadWidth", readWidth);
    wrapper.set("Depth", depth);
    wrapper.set("TopFirst", 1);
    wrapper.set("FallsThrough", fallsThrough);
    wrapper.set("Latency", fallsThrough ? 1 : 1 + registers);
    wrapper.set("Stages", hasTwoClocks ? core.number("synchronization_stages", 2, 8, 2) : 0);
    wrapper.set("ResetsAtOnce", isAsynchronous && !hasTwoResets);
    wrapper.set("BusyCycles", isAsynchronous && !hasTwoResets ? 3 : 0);
    wrapper.set("StartCycles", hasReset && isAsynchronous && !hasTwoResets ? 3 : 0);
    wrapper.set("Handshakes", hasSafety && !hasTwoResets);
    wrapper.set("CountsLate", hasTwoClocks);
    wrapper.set("FullInReset", core.flag("Full_Flags_Reset_Value"));
    wrapper.set("ResetsOutput", core.flag("Use_Dout_Reset", true));
    wrapper.set("CountsAll", core.flag("Use_Extra_Logic") || (fallsThrough && !hasTwoClocks));
    wrapper.set("WriteCountWidth", writeCount);
    wrapper.set("ReadCountWidth", readCount);

    wrapper.inputIf(!hasTwoClocks, "clk", hasTwoClocks ? "" : "write_clk_i");
    const QString singleReset = isAsynchronous ? "rst" : "srst";
    wrapper.inputIf(hasReset, hasTwoResets ? "wr_rst" : singleReset, "write_reset_i");
    wrapper.inputIf(hasTwoClocks, "wr_clk", hasTwoClocks ? "write_clk_i" : "");
    wrapper.inputIf(hasTwoClocks, "rd_clk", "read_clk_i", 1, "write_clk_i");
    wrapper.inputIf(hasTwoResets, "rd_rst", "read_reset_i", 1, "write_reset_i");
    wrapper.input("din", "data_i", writeWidth);
    wrapper.input("wr_en", "write_i");
    wrapper.input("rd_en", "read_i");
    addFifoThresholds(wrapper, core, "Empty", readDepth);
    addFifoThresholds(wrapper, core, "Full", depth);
    wrapper.tie("reset_value_i", QString("%1'h%2").arg(readWidth).arg(core.hexDigits("Dout_Reset_Value", readWidth)));
    wrapper.output("dout", "data_o", readWidth);
    wrapper.output("full", "full_o");
    wrapper.outputIf(core.flag("Almost_Full_Flag"), "almost_full", "almost_full_o");
    addFifoFlag(wrapper, core, "Write_Acknowledge", "wr_ack", "written_o");
    addFifoFlag(wrapper, core, "Overflow", "overflow", "overflow_o");
    wrapper.output("empty", "empty_o");
    wrapper.outputIf(core.flag("Almost_Empty_Flag"), "almost_empty", "almost_empty_o");
    addFifoFlag(wrapper, core, "Valid", "valid", "valid_o");
    addFifoFlag(wrapper, core, "Underflow", "underflow", "underflow_o");
    wrapper.outputIf(hasOneCount || core.flag("Read_Data_Count"), hasOneCount ? "data_count" : "rd_data_count",
                     "read_count_o", readCount);
    wrapper.outputIf(!hasOneCount && core.flag("Write_Data_Count"), "wr_data_count", "write_count_o", writeCount);
    wrapper.outputIf(!core.text("Programmable_Full_Type", "No_").startsWith("No_"), "prog_full", "high_o");
    wrapper.outputIf(!core.text("Programmable_Empty_Type", "No_").startsWith("No_"), "prog_empty", "low_o");
    wrapper.outputIf(hasSafety, "wr_rst_busy", "write_busy_o");
    wrapper.outputIf(hasSafety, "rd_rst_busy", "read_busy_o");
    wrapper.description = hasTwoClocks ? translated("FIFO with two clocks, %1 words of %2 bits", depth, writeWidth)
                                       : translated("FIFO with one clock, %1 words of %2 bits", depth, writeWidth);
    if (fallsThrough)
        wrapper.description = translated("%1, whose first word falls through", wrapper.description);
    return wrapper;
}

} // namespace swordsim
