#include "core/base/Translated.h"
#include "core/xilinx/Cores.h"

namespace swordsim {
namespace {

constexpr int widestHelper = 4096;

Wrapper::Port helperOutput(const QString& name, int width, const QString& value) {
    return {.name = name, .width = QString::number(width), .isOutput = true, .value = value};
}

Wrapper sliceHelper(const Descriptor& core) {
    const int width = core.number("DIN_WIDTH", 1, widestHelper, 32);
    const int from = core.number("DIN_FROM", 0, width - 1, 0);
    const int to = core.number("DIN_TO", 0, from, 0);
    Wrapper wrapper;
    wrapper.input("Din", {}, width);
    wrapper.ports.push_back(helperOutput("Dout", from - to + 1, QString("Din >> %1").arg(to)));
    wrapper.description = translated("slice of bits %1 to %2", from, to);
    return wrapper;
}

Wrapper concatenationHelper(const Descriptor& core) {
    Wrapper wrapper;
    QStringList parts;
    int total = 0;
    for (int index = 0; index < core.number("NUM_PORTS", 1, 128, 2); ++index) {
        const int width = core.number(QString("IN%1_WIDTH").arg(index), 1, widestHelper, 1);
        parts.prepend(QString("In%1").arg(index));
        wrapper.input(parts[0], {}, width);
        total += width;
    }
    wrapper.ports.push_back(helperOutput("dout", total, "{" + parts.join(", ") + "}"));
    wrapper.description = translated("concatenation of %1 bits", total);
    return wrapper;
}

int radixOfConstant(const QString& text) {
    if (text.startsWith("0x"))
        return 16;
    if (text.startsWith("0b") || text.startsWith('b'))
        return 2;
    return text.startsWith('0') ? 8 : 10;
}

Wrapper constantHelper(const Descriptor& core) {
    const int width = core.number("CONST_WIDTH", 1, widestHelper, 1);
    const QString text = core.text("CONST_VAL", "1").toLower().remove('"');
    const int radix = radixOfConstant(text);
    Descriptor digits = core;
    digits.set("CONST_VAL", radix == 16 ? text.mid(2) : text.section('b', -1), core.where("CONST_VAL").line);
    const QString value = digits.hexDigits("CONST_VAL", width, "1", radix);
    Wrapper wrapper;
    wrapper.ports.push_back(helperOutput("dout", width, QString("%1'h%2").arg(width).arg(value)));
    wrapper.description = translated("constant %1", wrapper.ports[0].value);
    return wrapper;
}

Wrapper gateHelper(const Descriptor& core) {
    const bool reduces = core.type.endsWith("reduced_logic");
    const QStringList operations{"and", "or", "xor", "not"};
    const int width = core.number("C_SIZE", 1, widestHelper, 8);
    const int operation = core.choice("C_OPERATION", reduces ? operations.first(3) : operations);
    const QString sign = QString("&|^~").mid(operation, 1);
    const bool hasTwo = !reduces && sign != "~";
    Wrapper wrapper;
    wrapper.input("Op1", {}, width);
    wrapper.inputIf(hasTwo, "Op2", {}, width);
    wrapper.ports.push_back(helperOutput("Res", reduces ? 1 : width, hasTwo ? "Op1 " + sign + " Op2" : sign + "Op1"));
    wrapper.description = translated("%1 gate of %2 bits", operations[operation].toUpper(), width);
    return wrapper;
}

} // namespace

// Since Vivado 2024.2, each has a twin whose name starts with "il".
std::optional<Wrapper> blockDesignHelper(const Descriptor& core) {
    if (core.type == "xlslice" || core.type == "ilslice")
        return sliceHelper(core);
    if (core.type == "xlconcat" || core.type == "ilconcat")
        return concatenationHelper(core);
    if (core.type == "xlconstant" || core.type == "ilconstant")
        return constantHelper(core);
    if (QStringList{"util_vector_logic", "ilvector_logic", "util_reduced_logic", "ilreduced_logic"}.contains(core.type))
        return gateHelper(core);
    return {};
}

} // namespace swordsim
