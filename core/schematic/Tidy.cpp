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
    for (Symbol& gate : schematic.symbols) {
        if (gate.kind != Symbol::Kind::Gate || gate.op == circuit::Op::Not)
            continue;
        for (std::size_t pin = gate.inputs.size(); pin-- > 0;) {
            const Tap tap = gate.inputs[pin].tap;
            if (tap.net < 0 || schematic.nets[tap.net].symbol < 0)
                continue;
            Net& net = schematic.nets[tap.net];
            Symbol& inner = schematic.symbols[net.symbol];
            const bool isPlain =
                net.carries.empty() && sinks[tap.net].size() == 1 && tap.bits == net.width && tap.width == net.width;
            if (!isPlain || inner.kind != gate.kind || inner.op != gate.op || inner.outputs.front().isInverted ||
                gate.inputs.size() + inner.inputs.size() > mostInputsOfGate + 1)
                continue;
            const auto place = gate.inputs.erase(gate.inputs.begin() + static_cast<std::ptrdiff_t>(pin));
            gate.inputs.insert(place, inner.inputs.begin(), inner.inputs.end());
            inner = Symbol();
            net.symbol = -1;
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
