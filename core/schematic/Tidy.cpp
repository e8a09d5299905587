#include "core/schematic/Tidy.h"

#include "core/schematic/NetTable.h"

#include <utility>

namespace swordsim::schematic {
namespace {

constexpr std::size_t mostInputsOfGate = 8;
constexpr std::size_t mostPartsOfInput = 16;

/// The width of each part by its lowest bit. It is empty unless the sinks take parts that do not overlap.
std::map<int, int> separateParts(const Schematic& schematic, const std::vector<Sink>& sinks, int width) {
    std::map<int, int> parts;
    for (const Sink& sink : sinks) {
        const Tap& tap = schematic.symbols[sink.symbol].inputs[sink.pin].tap;
        if (tap.bits == width || parts.emplace(tap.lsb, tap.bits).first->second != tap.bits)
            return {};
    }
    int end = 0;
    for (const auto& [lsb, bits] : parts) {
        if (lsb < end)
            return {};
        end = lsb + bits;
    }
    return parts;
}

/// True if a gate drives the net, and the net has no name and only goes to other gates of the same kind.
bool isOnlyPartOfGates(const Schematic& schematic, const Net& net, const std::vector<Sink>& sinks) {
    if (net.symbol < 0 || !net.carries.empty() || sinks.empty())
        return false;
    const Symbol& inner = schematic.symbols[net.symbol];
    if (inner.kind != Symbol::Kind::Gate || inner.outputs.front().isInverted)
        return false;
    return std::ranges::all_of(sinks, [&](const Sink& sink) {
        const Symbol& outer = schematic.symbols[sink.symbol];
        const Tap& tap = outer.inputs[sink.pin].tap;
        return outer.kind == inner.kind && outer.op == inner.op && tap.bits == net.width && tap.width == net.width;
    });
}

} // namespace

std::vector<std::vector<Sink>> sinksOf(const Schematic& schematic) {
    std::vector<std::vector<Sink>> sinks(schematic.nets.size());
    for (int symbol = 0; symbol < std::ssize(schematic.symbols); ++symbol)
        for (int pin = 0; pin < std::ssize(schematic.symbols[symbol].inputs); ++pin)
            if (const int net = schematic.symbols[symbol].inputs[pin].tap.net; net >= 0)
                sinks[net].push_back({symbol, pin});
    return sinks;
}

void mergeGates(Schematic& schematic) {
    const std::vector<std::vector<Sink>> sinks = sinksOf(schematic);
    std::vector<bool> isInner(sinks.size());
    for (std::size_t net = 0; net < sinks.size(); ++net)
        isInner[net] = isOnlyPartOfGates(schematic, schematic.nets[net], sinks[net]);
    for (Symbol& gate : schematic.symbols)
        for (std::size_t pin = gate.inputs.size(); pin-- > 0;) {
            const int net = gate.inputs[pin].tap.net;
            if (net < 0 || !isInner[net])
                continue;
            const Symbol& inner = schematic.symbols[schematic.nets[net].symbol];
            if (gate.inputs.size() + inner.inputs.size() > mostInputsOfGate + 1)
                continue;
            const auto place = gate.inputs.erase(gate.inputs.begin() + static_cast<std::ptrdiff_t>(pin));
            gate.inputs.insert(place, inner.inputs.begin(), inner.inputs.end());
        }
    const std::vector<std::vector<Sink>> remaining = sinksOf(schematic);
    for (std::size_t net = 0; net < sinks.size(); ++net)
        if (isInner[net] && remaining[net].empty())
            schematic.symbols[std::exchange(schematic.nets[net].symbol, -1)] = Symbol();
}

void numberReadPorts(Schematic& schematic) {
    for (Symbol& memory : schematic.symbols) {
        if (memory.kind != Symbol::Kind::Memory || std::ranges::count(memory.outputs, "data", &Pin::name) < 2)
            continue;
        std::size_t output = 0;
        for (Pin& address : memory.inputs)
            if (address.role == Pin::Role::Address && memory.outputs[output++].name == "data") {
                address.name += std::to_string(output);
                memory.outputs[output - 1].name += std::to_string(output);
            }
    }
}

void splitInputs(Schematic& schematic, const circuit::Circuit& circuit) {
    const std::vector<std::vector<Sink>> sinks = sinksOf(schematic);
    for (std::size_t whole = 0; whole < sinks.size(); ++whole) {
        const Net net = schematic.nets[whole];
        if (net.symbol < 0 || schematic.symbols[net.symbol].kind != Symbol::Kind::Input)
            continue;
        const std::map<int, int> parts = separateParts(schematic, sinks[whole], net.width);
        if (parts.empty() || parts.size() > mostPartsOfInput || net.carries.front().width != net.width)
            continue;
        const Location where = std::exchange(schematic.symbols[net.symbol], Symbol()).where;
        schematic.nets[whole].symbol = -1;
        std::map<int, int> netAt;
        for (const auto& [lsb, bits] : parts) {
            const Piece piece{net.carries.front().word, net.carries.front().lsb + lsb, bits};
            const std::string name = nameOf(piece, circuit, schematic.sheet.instance);
            netAt[lsb] = static_cast<int>(schematic.nets.size());
            schematic.nets.push_back({bits, {piece}, name, static_cast<int>(schematic.symbols.size())});
            schematic.symbols.push_back({.kind = Symbol::Kind::Input,
                                         .text = name,
                                         .outputs = {{schematic.wholeOf(netAt[lsb])}},
                                         .where = where});
        }
        for (const Sink& sink : sinks[whole]) {
            Tap& tap = schematic.symbols[sink.symbol].inputs[sink.pin].tap;
            tap = {netAt[tap.lsb], 0, tap.bits, tap.width};
        }
    }
}

void dropUnusedSymbols(Schematic& schematic) {
    std::erase_if(schematic.symbols,
                  [](const Symbol& symbol) { return symbol.kind == Symbol::Kind::Gate && symbol.outputs.empty(); });
    for (int symbol = 0; symbol < std::ssize(schematic.symbols); ++symbol)
        for (const Pin& pin : schematic.symbols[symbol].outputs)
            schematic.nets[pin.tap.net].symbol = symbol;
}

} // namespace swordsim::schematic
