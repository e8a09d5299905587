#include "core/schematic/NetTable.h"

#include "core/circuit/ExprText.h"

namespace swordsim::schematic {

Tap tapOfConstant(circuit::ExprPtr constant) {
    const int width = constant->width;
    return {.width = width, .constant = std::move(constant)};
}

Tap partOf(const Tap& tap, int lsb, int width) {
    if (tap.constant)
        return tapOfConstant(circuit::slice(tap.constant, lsb, width));
    if (lsb >= tap.bits)
        return tapOfConstant(circuit::constant(width, 0));
    return {tap.net, tap.lsb + lsb, std::min(tap.bits - lsb, width), width};
}

std::string nameOf(const Piece& piece, const circuit::Circuit& circuit, int instance) {
    std::string name = circuit::nameOf(piece.word, circuit, instance);
    // The circuit has generated variables for what a module puts on a three-state line.
    for (const auto& [ours, shown] :
         {std::pair{"$out", ""}, {"$value", ""}, {"$drives", " (on)"}, {"$driven", " (on)"}})
        if (const std::size_t at = name.find(ours); at != std::string::npos)
            name.replace(at, std::string_view(ours).size(), shown);
    return name + circuit::partText(circuit.variables[piece.word.variable], piece.lsb, piece.width);
}

int NetTable::addNet(int width) {
    schematic_.nets.push_back({width});
    return static_cast<int>(schematic_.nets.size()) - 1;
}

int NetTable::declare(const Piece& piece) {
    const int net = addNet(piece.width);
    schematic_.nets[net].carries = {piece};
    // Of two drivers of the same bits, which is a mistake, the first one counts.
    pieces_[piece.word].emplace(piece.lsb, net);
    return net;
}

int NetTable::addSymbol(Symbol symbol) {
    const int index = static_cast<int>(schematic_.symbols.size());
    for (int pin = 0; pin < std::ssize(symbol.outputs); ++pin) {
        schematic_.nets[symbol.outputs[pin].tap.net].symbol = index;
        schematic_.nets[symbol.outputs[pin].tap.net].pin = pin;
    }
    schematic_.symbols.push_back(std::move(symbol));
    return index;
}

void NetTable::addOutput(int symbol, int net, std::string name) {
    std::vector<Pin>& outputs = schematic_.symbols[symbol].outputs;
    schematic_.nets[net].symbol = symbol;
    schematic_.nets[net].pin = static_cast<int>(outputs.size());
    outputs.push_back({schematic_.wholeOf(net), std::move(name)});
}

int NetTable::addInput(const Piece& piece) {
    const int net = declare(piece);
    const int instance = schematic_.sheet.instance;
    const circuit::Variable& variable = circuit_.variables[piece.word.variable];
    const std::vector<circuit::Instance::Port>& ports = circuit_.instances[instance].ports;
    const auto port = std::ranges::find(ports, piece.word.variable, &circuit::Instance::Port::variable);
    const bool comesIn = (port != ports.end() && port->direction != PortDirection::Output) ||
                         variable.instance != instance || !schematic_.sheet.drivers.empty();
    addSymbol({.kind = comesIn ? Symbol::Kind::Input : Symbol::Kind::Undriven,
               .text = nameOf(piece, circuit_, instance),
               .outputs = {{schematic_.wholeOf(net)}},
               .where = variable.declared});
    return net;
}

std::vector<Tap> NetTable::tapsOf(const Piece& piece) {
    std::vector<Tap> taps;
    std::map<int, int>& nets = pieces_[piece.word];
    for (int bit = piece.lsb; bit < piece.lsb + piece.width;) {
        const auto next = nets.upper_bound(bit);
        int lsb = 0;
        int net = -1;
        int declaredEnd = 0;
        if (next != nets.begin()) {
            lsb = std::prev(next)->first;
            net = std::prev(next)->second;
            declaredEnd = lsb + schematic_.nets[net].width;
        }
        // The bit is in a gap between the declared nets, so the whole gap becomes an input.
        if (net < 0 || declaredEnd <= bit) {
            lsb = declaredEnd;
            const int end = next == nets.end() ? circuit_.variables[piece.word.variable].width : next->first;
            net = addInput({piece.word, lsb, end - lsb});
        }
        const int width = std::min(lsb + schematic_.nets[net].width, piece.lsb + piece.width) - bit;
        taps.push_back({net, bit - lsb, width, width});
        bit += width;
    }
    std::ranges::reverse(taps);
    return taps;
}

Tap NetTable::sourceOf(Tap tap) const {
    // Wires that only drive each other in a ring would go on for ever.
    for (std::size_t step = 0; step <= sources_.size() && sources_.contains(tap.net); ++step)
        tap = partOf(partOf(sources_.at(tap.net), tap.lsb, tap.bits), 0, tap.width);
    return tap;
}

void NetTable::nameNet(Net& net) const {
    const int instance = schematic_.sheet.instance;
    std::ranges::stable_sort(net.carries, {}, [&](const Piece& piece) {
        const circuit::Variable& variable = circuit_.variables[piece.word.variable];
        return std::pair(variable.instance != instance, variable.kind != circuit::Variable::Kind::Signal);
    });
    if (!net.carries.empty())
        net.name = nameOf(net.carries.front(), circuit_, instance);
}

void NetTable::finish() {
    for (Symbol& symbol : schematic_.symbols) {
        for (Pin& pin : symbol.inputs)
            pin.tap = sourceOf(pin.tap);
        for (Pin& pin : symbol.outputs)
            pin.tap = schematic_.wholeOf(pin.tap.net);
    }
    // The name that is fewest wires away from the driver comes first.
    std::vector<std::pair<int, int>> byDistance;
    for (const auto& [net, direct] : sources_) {
        int distance = 0;
        for (int at = direct.net; sources_.contains(at) && distance < 8; at = sources_.at(at).net)
            ++distance;
        byDistance.emplace_back(distance, net);
    }
    std::ranges::sort(byDistance);
    for (const auto& [distance, net] : byDistance) {
        const Tap source = sourceOf(schematic_.wholeOf(net));
        if (source.net >= 0 && source.net != net && source.bits == schematic_.nets[source.net].width) {
            Piece piece = schematic_.nets[net].carries.front();
            if (piece.width == source.bits || schematic_.nets[source.net].carries.empty())
                schematic_.nets[source.net].carries.push_back(piece);
        }
    }
    for (Net& net : schematic_.nets)
        nameNet(net);
}

} // namespace swordsim::schematic
