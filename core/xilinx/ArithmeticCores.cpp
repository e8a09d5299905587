#include "core/base/Translated.h"
#include "core/xilinx/Cores.h"

namespace swordsim {
namespace {

int inWholeBytes(int width) {
    return (width + 7) / 8 * 8;
}

} // namespace

Wrapper multiplier(const Descriptor& core) {
    requireSetting(core, "UseRounding", "false");
    const bool isConstant = core.is("MultType", "Constant_Coefficient_Multiplier");
    const int widthA = core.number("PortAWidth", 1, 64);
    const int widthB = isConstant ? 32 : core.number("PortBWidth", 1, 64);
    const bool isCut = core.flag("Use_Custom_Output_Width");
    const int high = isCut || isConstant ? core.number("OutputWidthHigh", 0, 127) : widthA + widthB - 1;
    const int low = isCut ? core.number("OutputWidthLow", 0, high, 0) : 0;
    const int stages = core.number("PipeStages", 0, 30, 1);
    const int constant = isConstant ? core.number("ConstValue", INT_MIN, INT_MAX) : 0;

    Wrapper wrapper("xilinx_multiplier");
    wrapper.set("WidthA", widthA);
    wrapper.set("WidthB", widthB);
    wrapper.set("SignedA", !core.is("PortAType", "Unsigned"));
    wrapper.set("SignedB", isConstant || !core.is("PortBType", "Unsigned"));
    wrapper.set("High", high);
    wrapper.set("Low", low);
    wrapper.set("Stages", stages);
    wrapper.set("ClearNeedsEnable", core.is("SclrCePriority", "CE_Overrides_SCLR"));
    wrapper.inputIf(stages > 0, "CLK", "clk_i");
    wrapper.input("A", "a_i", widthA);
    wrapper.inputIf(!isConstant, "B", "b_i", widthB, isConstant ? QString::number(constant) : "'0");
    wrapper.inputIf(stages > 0 && core.flag("ClockEnable"), "CE", "enable_i", 1, "1'b1");
    wrapper.inputIf(stages > 0 && core.flag("SyncClear"), "SCLR", "clear_i");
    wrapper.output("P", "product_o", high - low + 1);
    wrapper.description =
        isConstant ? translated("multiplier of %1 bits by the constant %2, latency %3", widthA, constant, stages)
                   : translated("multiplier of %1 bits by %2 bits, latency %3", widthA, widthB, stages);
    return wrapper;
}

Wrapper divider(const Descriptor& core) {
    if (!core.has("FlowControl"))
        throw Error({core.file.toStdString(), 1},
                    translated("our model of the divider has the AXI4-Stream ports of version 4.0 and later"));
    for (const auto& [key, modelled] : {std::pair{"algorithm_type", "Radix2"},
                                        {"FlowControl", "NonBlocking"},
                                        {"clocks_per_division", "1"},
                                        {"dividend_has_tuser", "false"},
                                        {"dividend_has_tlast", "false"},
                                        {"divisor_has_tuser", "false"},
                                        {"divisor_has_tlast", "false"}})
        requireSetting(core, key, modelled);
    const int dividend = core.number("dividend_and_quotient_width", 2, 64);
    const int divisor = core.number("divisor_width", 2, 64);
    const int fraction = core.is("remainder_type", "Fractional") ? core.number("fractional_width", 2, 64) : 0;
    const int result =
        fraction > 0 ? inWholeBytes(dividend + fraction) : inWholeBytes(dividend) + inWholeBytes(divisor);
    const int latency = core.number(core.has("C_LATENCY") ? "C_LATENCY" : "latency", 0, 200);

    Wrapper wrapper("xilinx_divider");
    wrapper.set("DividendWidth", dividend);
    wrapper.set("DivisorWidth", divisor);
    wrapper.set("Signed", !core.is("operand_sign", "Unsigned"));
    wrapper.set("FractionWidth", fraction);
    wrapper.set("ResultWidth", result);
    wrapper.set("Latency", latency);
    wrapper.inputIf(latency > 0, "aclk", "clk_i");
    wrapper.inputIf(core.flag("ACLKEN"), "aclken", "enable_i", 1, "1'b1");
    wrapper.inputIf(core.flag("ARESETN"), "aresetn", "reset_ni", 1, "1'b1");
    wrapper.input("s_axis_divisor_tvalid", "divisor_valid_i");
    wrapper.input("s_axis_divisor_tdata", "divisor_i", inWholeBytes(divisor));
    wrapper.input("s_axis_dividend_tvalid", "dividend_valid_i");
    wrapper.input("s_axis_dividend_tdata", "dividend_i", inWholeBytes(dividend));
    wrapper.output("m_axis_dout_tvalid", "valid_o");
    wrapper.outputIf(core.flag("divide_by_zero_detect"), "m_axis_dout_tuser", "by_zero_o");
    wrapper.output("m_axis_dout_tdata", "result_o", result);
    wrapper.description = translated("divider of %1 bits by %2 bits, latency %3", dividend, divisor, latency);
    return wrapper;
}

} // namespace swordsim
