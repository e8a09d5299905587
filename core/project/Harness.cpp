#include "core/project/Harness.h"

#include <QRegularExpression>

#include <sstream>

namespace swordsim {
namespace {

std::string escaped(const std::string& identifier) {
    return "\\" + identifier + " ";
}

/// Each step of a dotted path, but not its index.
std::string escapedPath(const std::string& path) {
    static const QRegularExpression step(R"((^|\.)([^.\[]+))");
    return QString::fromStdString(path).replace(step, R"(\1\\2 )").toStdString();
}

std::string concatenation(const std::vector<std::string>& bitsFromZero) {
    std::string text;
    for (auto bit = bitsFromZero.rbegin(); bit != bitsFromZero.rend(); ++bit)
        text += (text.empty() ? "{" : ", ") + *bit;
    return text + "}";
}

std::string wireOf(const Wiring::PortBit& bit) {
    return "port" + std::to_string(bit.port) + "[" + std::to_string(bit.bit) + "]";
}

/// The pin's bit in the input word or in the output word, if it has one there.
std::optional<int> bitOf(const Pin& pin, Pin::Direction word) {
    return pin.direction == word                                                       ? pin.bit
           : pin.direction == Pin::Direction::Colour || word == Pin::Direction::Colour ? std::nullopt
                                                                                       : pin.otherBit;
}

} // namespace

std::string Harness::clockAt(std::int64_t hz) const {
    const auto rate = std::ranges::find(rates, hz);
    return rate == rates.end() ? "1'b0" : clockName(rate - rates.begin());
}

std::string Harness::portLogic(std::size_t port) const {
    using enum PortDirection;
    const PortDirection direction = elaboration.ports[port].direction;
    std::vector<std::string> levels(elaboration.ports[port].type->width, direction == Input ? "1'b0" : "1'b1");
    bool pulledUp = direction == Inout;
    for (const auto& [name, bit] : wiring.onPin)
        if (const Pin* pin = wiring.board.pin(name); pin && bit.port == port) {
            if (const std::optional<int> input = bitOf(*pin, Pin::Direction::Input))
                levels[bit.bit] = "pins_i[" + std::to_string(*input) + "]";
            pulledUp |= direction == Output && (pin->openDrain || pin->otherBit);
        }

    const std::string wire = "port" + std::to_string(port);
    std::string text = (pulledUp ? "tri1 [" : "wire [") + std::to_string(levels.size() - 1) + ":0] " + wire;
    text += direction == Input ? " = " + concatenation(levels) + ";" : ";";
    // The board only ever pulls a line low.
    for (int bit = 0; direction == Inout && bit < std::ssize(levels); ++bit)
        text += " assign " + wireOf({port, bit}) + " = " + levels[bit] + " ? 1'bz : 1'b0;";
    return text;
}

std::string Harness::outputWord(bool colour, PinWord wanted) const {
    std::vector<std::string> bits(colour ? 16 : 64, "1'b0");
    for (const Pin* pin : wiring.board.pins()) {
        const std::optional<int> bit = bitOf(*pin, colour ? Pin::Direction::Colour : Pin::Direction::Output);
        if (!bit || (wanted >> *bit & 1) == 0)
            continue;
        const auto bound = wiring.onPin.find(pin->name);
        if (bound != wiring.onPin.end() && elaboration.ports[bound->second.port].direction != PortDirection::Input)
            bits[*bit] = wireOf(bound->second);
        else if ((pin->restsHigh || pin->otherBit) && !wiring.heldLow.contains(pin->name))
            bits[*bit] = "1'b1";
    }
    return concatenation(bits);
}

QByteArray Harness::source(Outputs outputs) const {
    std::ostringstream ports;
    std::ostringstream body;
    std::ostringstream connections;
    for (std::size_t clock = 1; clock < rates.size(); ++clock)
        ports << ", input wire " << clockName(clock);
    for (std::size_t i = 0; i < elaboration.ports.size(); ++i) {
        const Elaboration::Port& port = elaboration.ports[i];
        const std::string wire = "port" + std::to_string(i);
        connections << (i == 0 ? "" : ",") << "\n    ." << escaped(port.name) << "("
                    << (i == wiring.clockPort ? clockAt(wiring.clockHz) : wire) << ")";
        if (i != wiring.clockPort)
            body << "  " << portLogic(i) << "\n";
        if (outputs == Outputs::Separate && port.direction != PortDirection::Input) {
            ports << ", output wire [" << port.type->width - 1 << ":0] " << wire << "_o";
            body << "  assign " << wire << "_o = " << wire << ";\n";
        }
    }
    if (outputs == Outputs::Packed) {
        ports << ", output wire [63:0] pins_o, output wire [15:0] colour_o";
        // The other pins mostly follow slow clocks. Kept in a word of their own, they are packed only when those tick.
        PinWord quick = 0;
        for (const PartSpec& part : wiring.board.parts)
            for (const auto& [role, bus] : part.buses)
                if ((part.kind == PartSpec::Kind::Vga || part.kind == PartSpec::Kind::Buzzer) &&
                    bus.front().direction == Pin::Direction::Output)
                    quick |= bus.mask();
        body << "  wire [63:0] slow_pins /*verilator public_flat_rw*/ = " << outputWord(false, ~quick) << ";\n"
             << "  assign pins_o = slow_pins | " << outputWord(false, quick) << ";\n"
             << "  assign colour_o = " << outputWord(true, ~PinWord{0}) << ";\n";
    }
    for (const Elaboration::MadeClock& clock : elaboration.madeClocks)
        body << "  assign dut." << escapedPath(clock.path) << ".tick = " << clockAt(clock.hz) << ";\n";

    std::string overrides;
    for (const auto& [name, value] : parameters)
        overrides += (overrides.empty() ? "." : ", .") + escaped(name) + "(" + std::to_string(value) + ")";
    return QByteArray::fromStdString("module swordsim_harness (input wire clk, input wire [63:0] pins_i" + ports.str() +
                                     ");\n" + body.str() + "  " + escaped(top) + "#(" + overrides + ") dut (" +
                                     connections.str() + ");\nendmodule\n");
}

QByteArray Harness::clocksHeader() const {
    std::string text = "#define SWORDSIM_HZ " + std::to_string(rates.front()) + "\n";
    for (std::size_t clock = 1; clock < rates.size(); ++clock)
        text += (clock == 1 ? "#define SWORDSIM_OTHER_CLOCKS(root) {&root." : ", {&root.") + clockName(clock) + ", " +
                std::to_string(rates[clock]) + "}";
    return QByteArray::fromStdString(text + "\n");
}

QByteArray Harness::publicSignals(bool withWires) const {
    static const QRegularExpression plain("^[\\w$]+$");
    std::string text = "`verilator_config\n";
    const auto list = [&](const std::string& access, const std::set<Elaboration::Declaration>& declarations) {
        for (const auto& [module, variable] : declarations)
            if (plain.match(QString::fromStdString(module + variable)).hasMatch())
                text.append(access)
                    .append(" -module \"")
                    .append(module)
                    .append("\" -var \"")
                    .append(variable)
                    .append("\"\n");
    };
    // Writable costs nothing more than readable while the loop skips the input logic.
    list("public_flat_rw", elaboration.state);
    // A copy of the clock would need both of its edges, and its waveform is known without one.
    std::set<Elaboration::Declaration> wires = elaboration.wires;
    if (wiring.clockPort && wiring.clockHz == rates.front())
        wires.erase({top, elaboration.ports[*wiring.clockPort].name});
    if (withWires)
        list("public_flat_rd", wires);
    return QByteArray::fromStdString(text);
}

} // namespace swordsim
