#include "core/xilinx/PrimitiveFamilies.h"

#include "core/xilinx/Cores.h"

#include <QRegularExpression>

namespace swordsim {
namespace {

/// AND3B1 has three inputs, of which the first is inverted. LUT4 has four.
QByteArray gateModule(const QString& name) {
    static const QRegularExpression form(R"(^(N?AND|N?OR|XN?OR|LUT)([1-9])(?:B([1-5]))?\z)");
    const QRegularExpressionMatch match = form.match(name);
    if (!match.hasMatch())
        return {};
    const QString kind = match.captured(1);
    const int inputs = match.captured(2).toInt();
    Wrapper gate;
    gate.output("O", {});
    QStringList terms;
    for (int i = 0; i < inputs; ++i) {
        gate.input(QString("I%1").arg(i), {});
        terms.prepend(QString(i < match.captured(3).toInt() ? "!I%1" : "I%1").arg(i));
    }
    const QString all = "{" + terms.join(", ") + "}";
    static const QMap<QString, QString> reductions{{"AND", "&"},  {"NAND", "~&"}, {"OR", "|"},
                                                   {"NOR", "~|"}, {"XOR", "^"},   {"XNOR", "~^"}};
    gate.ports[0].value = kind == "LUT" ? "INIT[" + all + "]" : reductions[kind] + all;
    if (kind == "LUT")
        gate.parameters = QString("parameter [%1:0] INIT = 0").arg((1 << inputs) - 1);
    return gate.text(name);
}

/// FDCE is a flip-flop with a clear and an enable, and LDP a latch with a preset. FDR_1 takes the falling edge.
QByteArray storageModule(const QString& name) {
    static const QRegularExpression form(R"(^(?|(F)D(C|P|CP|R|S|RS|)|(L)D(C|P|CP|))(E?)(_1)?\z)");
    const QRegularExpressionMatch match = form.match(name);
    if (!match.hasMatch())
        return {};
    const bool isLatch = match.captured(1) == "L";
    const QString controls = match.captured(2);
    const bool hasEnable = match.capturedLength(3) > 0;
    const bool isInverted = match.capturedLength(4) > 0;
    Wrapper storage;
    storage.parameters = QString("parameter [0:0] INIT = %1").arg(controls == "P" || controls == "S" ? 1 : 0);
    storage.ports.push_back({.name = "Q", .isOutput = true, .value = "state_q"});
    storage.inputIf(!isLatch, "C", {});
    storage.inputIf(!isLatch && hasEnable, "CE", {});
    storage.inputIf(controls.contains('C'), "CLR", {});
    storage.input("D", {});
    storage.inputIf(isLatch, "G", {});
    storage.inputIf(isLatch && hasEnable, "GE", {});
    storage.inputIf(controls.contains('P'), "PRE", {});
    storage.inputIf(controls.contains('R'), "R", {});
    storage.inputIf(controls.contains('S'), "S", {});

    storage.body = "  logic state_q = INIT;\n";
    QString events = isInverted ? "negedge C" : "posedge C";
    QString statement;
    const auto addControl = [&](QChar letter, const QString& signal, int level) {
        if (!controls.contains(letter))
            return;
        if (letter == 'C' || letter == 'P')
            events += " or posedge " + signal;
        statement += QString("if (%1) state_q <= 1'b%2;\n    else ").arg(signal).arg(level);
    };
    // The preset takes over when the clear ends, so that moment must be an edge.
    if (controls == "CP")
        storage.body += "  wire presets = PRE && !CLR;\n";
    addControl('C', "CLR", 0);
    addControl('P', controls == "CP" ? "presets" : "PRE", 1);
    addControl('R', "R", 0);
    addControl('S', "S", 1);
    if (isLatch)
        storage.body += "  always_latch\n    " + statement.replace("<=", "=") + (isInverted ? "if (!G" : "if (G") +
                        (hasEnable ? " && GE" : "") + ") state_q = D;\n";
    else
        storage.body +=
            "  always_ff @(" + events + ")\n    " + statement + (hasEnable ? "if (CE) " : "") + "state_q <= D;\n";
    return storage.text(name);
}

/// Adds one pin for the whole address, or else one for each bit. Returns the address.
QString addAddressPins(Wrapper& wrapper, const QString& name, int depth, bool isBus) {
    const int width = addressWidthFor(depth);
    wrapper.inputIf(isBus, name, {}, width);
    QStringList pins;
    for (int bit = 0; bit < width && !isBus; ++bit) {
        pins.prepend(name + QString::number(bit));
        wrapper.input(pins[0], {});
    }
    return isBus ? name : "{" + pins.join(", ") + "}";
}

Wrapper bitStore(int depth) {
    Wrapper store;
    store.parameters = QString("parameter [%1:0] INIT = 0").arg(depth - 1);
    store.body = QString("  logic [%1:0] bits_q = INIT;\n").arg(depth - 1);
    return store;
}

/// SRLC16E has 16 stages, an enable, and an output from its last stage.
QByteArray shiftRegisterModule(const QString& name) {
    static const QRegularExpression form(R"(^SRL(C?)(16|32)(E?)\z)");
    const QRegularExpressionMatch match = form.match(name);
    if (!match.hasMatch())
        return {};
    const int depth = match.captured(2).toInt();
    const bool hasEnable = match.capturedLength(3) > 0;
    Wrapper shifter = bitStore(depth);
    shifter.output("Q", {});
    if (const QString last = QString::number(depth - 1); match.capturedLength(1) > 0)
        shifter.ports.push_back({.name = "Q" + last, .isOutput = true, .value = "bits_q[" + last + "]"});
    const QString address = addAddressPins(shifter, "A", depth, depth == 32);
    shifter.ports[0].value = "bits_q[" + address + "]";
    shifter.inputIf(hasEnable, "CE", {});
    shifter.input("CLK", {});
    shifter.input("D", {});
    shifter.body += QString("  always_ff @(posedge CLK) %1bits_q <= {bits_q[%2:0], D};\n")
                        .arg(hasEnable ? "if (CE) " : "")
                        .arg(depth - 2);
    return shifter.text(name);
}

/// RAM64X1D has 64 bits and a second port for reading.
QByteArray bitMemoryModule(const QString& name) {
    static const QRegularExpression form(R"(^(?|RAM(16|32|64|128|256)X1([SD])|ROM(16|32|64|128|256)X1())\z)");
    const QRegularExpressionMatch match = form.match(name);
    if (!match.hasMatch())
        return {};
    const int depth = match.captured(1).toInt();
    const bool isRam = match.capturedLength(2) > 0;
    const bool isDual = match.captured(2) == "D";
    const bool hasBuses = isRam && depth >= (isDual ? 128 : 256);
    Wrapper memory = bitStore(depth);
    memory.outputIf(isDual, "DPO", {});
    memory.output(isDual ? "SPO" : "O", {});
    const QString address = addAddressPins(memory, "A", depth, hasBuses);
    memory.ports[isDual ? 1 : 0].value = "bits_q[" + address + "]";
    memory.inputIf(isRam, "D", {});
    if (isDual) {
        const QString second = addAddressPins(memory, "DPRA", depth, hasBuses);
        memory.ports[0].value = "bits_q[" + second + "]";
    }
    memory.inputIf(isRam, "WCLK", {});
    memory.inputIf(isRam, "WE", {});
    if (isRam)
        memory.body += "  always_ff @(posedge WCLK) if (WE) bits_q[" + address + "] <= D;\n";
    return memory.text(name);
}

} // namespace

QByteArray familyMember(const QString& name) {
    for (const auto family : {gateModule, storageModule, shiftRegisterModule, bitMemoryModule})
        if (QByteArray text = family(name); !text.isEmpty())
            return text;
    return {};
}

} // namespace swordsim
