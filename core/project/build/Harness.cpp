#include "core/project/build/Harness.h"

#include <QRegularExpression>

#include <sstream>

namespace swordsim {
namespace {

using Port = Netlist::Port;

std::string escaped(const std::string& identifier) {
    return "\\" + identifier + " ";
}

std::string concatenation(const std::vector<std::string>& bitsFromZero) {
    std::string text;
    for (auto bit = bitsFromZero.rbegin(); bit != bitsFromZero.rend(); ++bit)
        text += (text.empty() ? "{" : ", ") + *bit;
    return text + "}";
}

} // namespace

Harness::Harness(const Recipe& recipe, const Netlist& netlist, const BoardSpec& board,
                 const std::vector<Placement>& placements)
    : recipe_(recipe), netlist_(netlist), board_(board) {
    for (const Port& port : netlist.ports)
        if (!port.type || port.type->width == 0 || port.direction == Port::Direction::Inout)
            throw Error(port.declared,
                        "the top's port '" + port.name + "' must be an input or an output of packed bits");
    const auto clock = std::ranges::find(netlist.ports, recipe.clockPort.text, &Port::name);
    if (clock == netlist.ports.end() || clock->direction != Port::Direction::Input || clock->type->width != 1)
        throw Error(recipe.clockPort.where, "the top has no one-bit input '" + recipe.clockPort.text + "'");
    for (const Placement& placement : placements)
        blame(placement.where, [&] { bind(placement); });
}

void Harness::bind(const Placement& placement) {
    const std::vector<const Pin*> pins = board_.pins();
    const auto pin = std::ranges::find(pins, placement.package, &Pin::package);
    const auto port = std::ranges::find(netlist_.ports, placement.port, &Port::name);
    // Course templates constrain the whole board, whatever the design uses.
    if (pin == pins.end() || port == netlist_.ports.end())
        return;
    const Type& type = *port->type;
    const int index = placement.index.value_or(type.right);
    if (index < type.low() || index >= type.low() + type.count())
        return;

    const std::string name = port->name + (placement.index ? "[" + std::to_string(index) + "]" : "");
    if (!placement.index && type.width > 1)
        throw Error("'" + name + "' has several bits; say which one is on " + placement.package);
    if ((port->direction == Port::Direction::Input) != ((*pin)->direction == Pin::Direction::Input))
        throw Error("'" + name + "' has the wrong direction for pin " + placement.package + " (" + (*pin)->name + ")");
    if (bound_.contains(*pin) && bound_.at(*pin).name != name)
        throw Error("pin " + placement.package + " already has '" + bound_.at(*pin).name + "'");
    // As in Vivado, a port that is placed again moves.
    std::erase_if(bound_, [&](const auto& entry) { return entry.second.name == name; });
    bound_.emplace(
        *pin, PortBit{static_cast<std::size_t>(port - netlist_.ports.begin()), std::abs(index - type.right), name});
}

std::map<std::string, std::string> Harness::bindings() const {
    std::map<std::string, std::string> names;
    for (const auto& [pin, bit] : bound_)
        names.emplace(pin->name, bit.name);
    return names;
}

std::string Harness::inputBits(std::size_t port) const {
    std::vector<std::string> bits(netlist_.ports[port].type->width, "1'b0");
    for (const auto& [pin, bit] : bound_)
        if (bit.port == port)
            bits[bit.bit] = "pins_i[" + std::to_string(pin->bit) + "]";
    return concatenation(bits);
}

std::string Harness::outputWord(Pin::Direction direction, int width) const {
    std::vector<std::string> bits(width, "1'b0");
    for (const Pin* pin : board_.pins()) {
        if (pin->direction != direction)
            continue;
        if (const auto found = bound_.find(pin); found != bound_.end())
            bits[pin->bit] =
                "port" + std::to_string(found->second.port) + "[" + std::to_string(found->second.bit) + "]";
        else if (pin->restsHigh)
            bits[pin->bit] = "1'b1";
    }
    return concatenation(bits);
}

QByteArray Harness::source(const Parameters& parameters, Outputs outputs) const {
    std::ostringstream ports;
    std::ostringstream body;
    std::ostringstream connections;
    for (std::size_t i = 0; i < netlist_.ports.size(); ++i) {
        const Port& port = netlist_.ports[i];
        const std::string wire = "port" + std::to_string(i);
        const std::string declaration = "wire [" + std::to_string(port.type->width - 1) + ":0] " + wire;
        const bool isClock = port.name == recipe_.clockPort.text;
        connections << (i == 0 ? "" : ",") << "\n    ." << escaped(port.name) << "(" << (isClock ? "clk" : wire) << ")";
        if (isClock)
            continue;
        if (port.direction == Port::Direction::Input)
            body << "  " << declaration << " = " << inputBits(i) << ";\n";
        else if (outputs == Outputs::Separate)
            ports << ", output " << declaration;
        else
            body << "  " << declaration << ";\n";
    }
    if (outputs == Outputs::Packed) {
        ports << ", output wire [63:0] pins_o, output wire [15:0] colour_o";
        body << "  assign pins_o = " << outputWord(Pin::Direction::Output, 64) << ";\n"
             << "  assign colour_o = " << outputWord(Pin::Direction::Colour, 16) << ";\n";
    }

    std::string overrides;
    for (const auto& [name, value] : parameters)
        overrides += (overrides.empty() ? "." : ", .") + escaped(name) + "(" + std::to_string(value) + ")";
    return QByteArray::fromStdString("module swordsim_harness (input wire clk, input wire [63:0] pins_i" + ports.str() +
                                     ");\n" + body.str() + "  " + escaped(recipe_.top.text) + "#(" + overrides +
                                     ") dut (" + connections.str() + ");\nendmodule\n");
}

QByteArray Harness::publicSignals(bool withWires) const {
    static const QRegularExpression plain("^[\\w$]+$");
    std::string text = "`verilator_config\n";
    const auto list = [&](const std::string& access, const std::set<Netlist::Declaration>& declarations) {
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
    list("public_flat_rw", netlist_.state);
    if (withWires)
        list("public_flat_rd", netlist_.wires);
    return QByteArray::fromStdString(text);
}

} // namespace swordsim
