#include "core/project/Harness.h"

#include "core/project/HarnessDrivers.h"
#include "core/schedule/Timing.h"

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

std::string wireOf(const PortBit& bit) {
    return "port" + std::to_string(bit.port) + "[" + std::to_string(bit.bit) + "]";
}

/// The pin's bit in the input word or in the output word, if it has one there.
std::optional<int> bitOf(const Pin& pin, Pin::Direction word) {
    if (pin.direction == word)
        return pin.bit;
    if (pin.direction == Pin::Direction::Colour || word == Pin::Direction::Colour)
        return std::nullopt;
    return pin.otherBit;
}

/// On a board, a register without an initial value starts at its reset value. The plain model is told those values, so
/// that it plays the same game.
std::string startingValues(const schedule::Plan& plan) {
    std::ostringstream text;
    for (int index = 0; index < std::ssize(plan.circuit.variables); ++index) {
        const schedule::VariablePlan& known = plan.of(index);
        const circuit::Variable& variable = plan.variable(known.array >= 0 ? known.array : index);
        if (!known.startsAtResetValue || variable.kind != circuit::Variable::Kind::Signal)
            continue;
        if (variable.isArray() && variable.type->element->width == 0)
            continue;
        const std::int64_t words = variable.wordsPerElement();
        std::int64_t end = std::ssize(variable.contents) / words;
        // A variable that was split off an array stands for one element of it.
        if (known.array >= 0)
            end = std::min<std::int64_t>(end, known.index + 1);
        for (std::int64_t element = known.index; element < end; ++element) {
            text << "  initial " << escapedPath(variable.path);
            if (variable.isArray())
                text << "[" << variable.type->low() + element << "]";
            text << " = {1'b0";
            for (std::int64_t word = words - 1; word >= 0; --word)
                text << ", 64'd" << variable.contents[element * words + word];
            text << "};\n";
        }
    }
    return text.str();
}

} // namespace

std::string Harness::portLogic(std::size_t port) const {
    using enum PortDirection;
    const PortDirection direction = elaboration.ports[port].direction;
    std::vector<std::string> levels(elaboration.ports[port].type->width, direction == Input ? "1'b0" : "1'b1");
    bool pulledUp = direction == Inout;
    std::set<int> floatingBits;
    for (const auto& [name, bit] : wiring.onPin)
        if (const Pin* pin = wiring.board.pin(name); pin && bit.port == port) {
            if (const std::optional<int> input = bitOf(*pin, Pin::Direction::Input))
                levels[bit.bit] = "pins_i[" + std::to_string(*input) + "]";
            pulledUp |= direction == Output && (pin->openDrain || pin->otherBit);
            if (floating.contains(name))
                floatingBits.insert(bit.bit);
        }

    const std::string wire = "port" + std::to_string(port);
    std::string text = "wire [" + std::to_string(levels.size() - 1) + ":0] " + wire;
    text += direction == Input ? " = " + concatenation(levels) + ";" : ";";
    for (int bit = 0; bit < std::ssize(levels); ++bit)
        if (pulledUp || floatingBits.contains(bit))
            text += " pullup (" + wireOf({port, bit}) + ");";
    // The board only ever pulls a line low.
    for (int bit = 0; direction == Inout && bit < std::ssize(levels); ++bit)
        text += " assign " + wireOf({port, bit}) + " = " + levels[bit] + " ? 1'bz : 1'b0;";
    return text;
}

std::string Harness::outputWord(Pin::Direction word) const {
    std::vector<std::string> bits(word == Pin::Direction::Colour ? 16 : 64, "1'b0");
    for (const Pin* pin : wiring.board.pins()) {
        const std::optional<int> bit = bitOf(*pin, word);
        if (!bit)
            continue;
        const auto bound = wiring.onPin.find(pin->name);
        const bool isOutput =
            bound != wiring.onPin.end() && elaboration.ports[bound->second.port].direction != PortDirection::Input;
        const bool restsHigh = (pin->restsHigh || pin->otherBit) && !wiring.heldLow.contains(pin->name);
        if (isOutput && !undriven.contains(pin->name))
            bits[*bit] = wireOf(bound->second);
        else if (restsHigh || undriven.contains(pin->name))
            bits[*bit] = "1'b1";
    }
    return concatenation(bits);
}

std::string Harness::design(const std::string& boardClock) const {
    std::ostringstream body;
    std::ostringstream connections;
    for (std::size_t i = 0; i < elaboration.ports.size(); ++i) {
        connections << (i == 0 ? "" : ",") << "\n    ." << escaped(elaboration.ports[i].name) << "("
                    << (i == wiring.clockPort ? boardClock : "port" + std::to_string(i)) << ")";
        if (i != wiring.clockPort)
            body << "  " << portLogic(i) << "\n";
    }
    std::string overrides;
    for (const auto& [name, value] : parameters)
        overrides += (overrides.empty() ? "." : ", .") + escaped(name) + "(" + value.verilog() + ")";
    return body.str() + "  " + escaped(top) + "#(" + overrides + ") dut (" + connections.str() + ");\n";
}

QByteArray Harness::source() const {
    std::ostringstream text;
    text << "module swordsim_harness (input wire clk, input wire [63:0] pins_i, output wire [63:0] pins_o,\n"
         << "    output wire [15:0] colour_o);\n"
         << design("clk") << "  assign pins_o = " << outputWord(Pin::Direction::Output) << ";\n"
         << "  assign colour_o = " << outputWord(Pin::Direction::Colour) << ";\nendmodule\n";
    return QByteArray::fromStdString(text.str());
}

void Harness::pullUpOpenOutputs(circuit::Circuit& circuit) {
    const HarnessDrivers drivers(circuit);
    circuit::Statement& packing = drivers.assignmentTo(circuit.outputPins);
    circuit::Exprs bits;
    for (int bit = 0; bit < packing.value->width; ++bit)
        bits.push_back(circuit::slice(packing.value, bit, 1));
    for (const auto& [name, bit] : wiring.onPin) {
        const Pin* pin = wiring.board.pin(name);
        const bool isPlainOutput = pin && pin->direction == Pin::Direction::Output && !pin->otherBit && !pin->openDrain;
        if (!isPlainOutput || !(pin->restsHigh || wiring.pulledUp.contains(name)))
            continue;
        const circuit::ExprPtr driven = drivers.whenDriven(bits[pin->bit]);
        if (driven->is(1) || (driven->is(0) && !wiring.undrivenOutputsFloat))
            continue;
        (driven->is(0) ? undriven : floating).insert(name);
        bits[pin->bit] = circuit::binary(circuit::Op::Or, bits[pin->bit], circuit::inverse(driven));
    }
    if (!floating.empty() || !undriven.empty())
        packing.value = circuit::concat({bits.rbegin(), bits.rend()});
}

void Harness::connect(circuit::Circuit& circuit) {
    const auto port = [&](const char* name) {
        return std::ranges::find(circuit.instances[0].ports, name, &circuit::Instance::Port::name)->variable;
    };
    circuit.inputPins = port("pins_i");
    circuit.outputPins = port("pins_o");
    circuit.colourPins = port("colour_o");
    pullUpOpenOutputs(circuit);
    if (wiring.clockPort)
        circuit.oscillators.insert(circuit.oscillators.begin(),
                                   {.name = std::string(prefix) + elaboration.ports[*wiring.clockPort].name,
                                    .level = port("clk"),
                                    .hz = wiring.clockHz});
}

QByteArray Harness::plainSource(const schedule::Plan& plan, const std::vector<std::string>& observed) const {
    const circuit::Circuit& circuit = plan.circuit;
    std::ostringstream ports;
    std::ostringstream body;
    std::string boardClock = "1'b0";
    std::vector<std::string> running;
    for (std::size_t index = 0; index < circuit.oscillators.size(); ++index) {
        const circuit::Oscillator& oscillator = circuit.oscillators[index];
        const std::string clock = "clk" + std::to_string(index);
        const bool isMade = oscillator.running >= 0;
        ports << "input wire " << clock << ", ";
        running.push_back(isMade ? escapedPath(oscillator.name) + ".run_i" : "1'b1");
        if (isMade)
            body << "  assign " << escapedPath(oscillator.name) << ".tick = " << clock << ";\n";
        else if (!oscillator.name.empty())
            boardClock = clock;
    }
    // Ports of their own keep the outputs alive, as in any Verilated program.
    for (std::size_t i = 0; i < elaboration.ports.size(); ++i)
        if (const Elaboration::Port& port = elaboration.ports[i]; port.direction != PortDirection::Input) {
            ports << "output wire [" << port.type->width - 1 << ":0] port" << i << "_o, ";
            body << "  assign port" << i << "_o = port" << i << ";\n";
        }
    body << "  assign running_o = " << concatenation(running) << ";\n  assign locked_o = 1'b1";
    for (const circuit::Instance& instance : circuit.instances)
        if (instance.module == circuit::lockModule)
            body << " && " << escapedPath(instance.path) << ".locked_o";
    body << ";\n" << startingValues(plan);

    body << "  function [63:0] word(input int index);\n    /*verilator public*/\n    case (index)\n"
         << "      0: return " << outputWord(Pin::Direction::Output) << ";\n"
         << "      1: return 64'(" << outputWord(Pin::Direction::Colour) << ");\n";
    for (std::size_t index = 0; index < observed.size(); ++index)
        body << "      " << index + 2 << ": return 64'(dut." << observed[index] << ");\n";
    body << "      default: return 0;\n    endcase\n  endfunction\n";
    return QByteArray::fromStdString(
        "module swordsim_harness (" + ports.str() +
        "input wire [63:0] pins_i, output wire [15:0] running_o, output wire locked_o);\n" + design(boardClock) +
        body.str() + "endmodule\n");
}

QByteArray Harness::plainWaves(const schedule::Plan& plan) {
    const schedule::Timing timing(plan.circuit.oscillators);
    std::ostringstream text;
    std::ostringstream levels;
    text << "Wave waves[] = {";
    for (std::size_t index = 0; index < timing.waves.size(); ++index) {
        const schedule::Timing::Wave& wave = timing.waves[index];
        text << "{" << wave.period << ", " << wave.rise << ", " << wave.high << ", " << std::boolalpha
             << plan.circuit.oscillators[index].onlyLocks << "}, ";
        levels << "&model.clk" << index << ", ";
    }
    text << "};\nCData* levelOf(Vmodel& model, std::size_t index) {\n    CData* const levels[] = {" << levels.str()
         << "};\n    return levels[index];\n}\n";
    return QByteArray::fromStdString(text.str());
}

} // namespace swordsim
