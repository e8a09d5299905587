#include "core/schematic/Steps.h"
#include "core/schematic/Tidy.h"

#include <set>

namespace swordsim::schematic {
namespace {

constexpr int chainMargin = 2 * grid;
constexpr int portToStage = 3 * grid;
/// Above a stage's side pins are the names of its top pins, its own name and its module's name.
constexpr int firstSidePin = 7 * grid;

/// Copies of one module, of which each feeds the next. Each of their other pins is wired to a port of its own.
struct Chain {
    std::vector<int> stages;
    // The pins through which one stage feeds the next, by their indexes.
    std::set<int> sideInputs;
    std::set<int> sideOutputs;
};

bool isPortWired(const Symbol& port, const std::vector<std::vector<Sink>>& sinks) {
    if (port.outputs.empty())
        return port.inputs.front().isWired();
    return !sinks[port.outputs.front().tap.net].empty();
}

std::optional<Chain> chainOf(const Schematic& schematic, const std::vector<std::vector<Sink>>& sinks) {
    const std::vector<Symbol>& symbols = schematic.symbols;
    Chain chain;
    std::map<int, int> nextOf;
    std::set<int> heads;
    for (int index = 0; index < std::ssize(symbols); ++index)
        if (symbols[index].kind == Symbol::Kind::Instance)
            heads.insert(index);
        else if (!symbols[index].isPort())
            return std::nullopt;
    const std::size_t count = heads.size();
    for (int index = 0; index < std::ssize(symbols); ++index) {
        const Symbol& symbol = symbols[index];
        if (symbol.isPort() && !isPortWired(symbol, sinks))
            return std::nullopt;
        for (int pin = 0; pin < std::ssize(symbol.outputs); ++pin)
            for (const Sink& sink : sinks[symbol.outputs[pin].tap.net]) {
                const Symbol& user = symbols[sink.symbol];
                const bool isWhole = user.inputs[sink.pin].tap.bits == symbol.outputs[pin].tap.bits;
                if (sinks[symbol.outputs[pin].tap.net].size() > 1 || !isWhole || (symbol.isPort() && user.isPort()))
                    return std::nullopt;
                if (symbol.isPort() || user.isPort())
                    continue;
                if (user.text != symbol.text || nextOf.emplace(index, sink.symbol).first->second != sink.symbol)
                    return std::nullopt;
                heads.erase(sink.symbol);
                chain.sideOutputs.insert(pin);
                chain.sideInputs.insert(sink.pin);
            }
    }
    if (heads.size() != 1 || chain.sideInputs.size() != 1 || chain.sideOutputs.size() != 1)
        return std::nullopt;
    chain.stages = {*heads.begin()};
    while (nextOf.contains(chain.stages.back()) && chain.stages.size() <= count)
        chain.stages.push_back(nextOf[chain.stages.back()]);
    return chain.stages.size() == count ? std::optional(chain) : std::nullopt;
}

class ChainPlacer {
public:
    ChainPlacer(Schematic& schematic, const std::vector<std::vector<Sink>>& sinks, const Chain& chain)
        : schematic_(schematic), sinks_(sinks), chain_(chain) {}

    void place() {
        int x = chainMargin;
        for (const int index : chain_.stages) {
            Symbol& stage = schematic_.symbols[index];
            shape(stage);
            const Pin& in = stage.inputs[*chain_.sideInputs.begin()];
            Symbol* const source = sourceOf(in);
            if (source && source->isPort()) {
                placeBeside(*source, x);
                x += source->width + source->right + grid;
            }
            stage.x = source ? x : x + stage.left;
            stage.y = top;
            addWires(stage);
            x = stage.x + stage.width + stage.right + grid;
        }
        const Symbol& last = schematic_.symbols[chain_.stages.back()];
        if (Symbol* const port = userOf(last.outputs[*chain_.sideOutputs.begin()])) {
            placeBeside(*port, x);
            x += port->width + port->right;
        }
        for (const int index : chain_.stages)
            addSideWire(schematic_.symbols[index]);
        schematic_.width = x + chainMargin;
        schematic_.height = top + last.height + portToStage + 2 * grid + chainMargin;
    }

private:
    static constexpr int top = chainMargin + 2 * grid + portToStage;

    Symbol* sourceOf(const Pin& input) const {
        return input.isWired() ? &schematic_.symbols[schematic_.nets[input.tap.net].symbol] : nullptr;
    }
    Symbol* userOf(const Pin& output) const {
        const std::vector<Sink>& sinks = sinks_[output.tap.net];
        return sinks.empty() ? nullptr : &schematic_.symbols[sinks.front().symbol];
    }

    static void placeBeside(Symbol& port, int x) {
        port.x = x;
        port.y = top + firstSidePin - port.height / 2;
    }

    /// The room that a vertical pin needs for its name, its port and its value.
    int roomOf(const Pin& pin, const Symbol* port) const {
        const int valueLetters = pin.tap.net < 0 ? 0 : schematic_.nets[pin.tap.net].valueLetters;
        const double widest = std::max(
            {textWidth(pin.name), textWidth(pin.note), port ? port->width : 0.0, 2 * letterWidth * valueLetters});
        return 2 * roundedUp((widest + grid / 2.0) / 2);
    }

    /// Puts the pins of one list side by side, around x = 0. Gives the width that they need.
    int lineUp(std::vector<Pin>& pins, int sidePin, bool areInputs) const {
        int x = 0;
        for (int index = 0; index < std::ssize(pins); ++index) {
            Pin& pin = pins[index];
            pin.isVertical = index != sidePin;
            pin.y = firstSidePin;
            const int room = pin.isVertical ? roomOf(pin, areInputs ? sourceOf(pin) : userOf(pin)) : 0;
            pin.x = x + room / 2;
            x += room;
        }
        for (Pin& pin : pins)
            pin.x -= x / 2;
        return x;
    }

    void shape(Symbol& stage) const {
        const int in = *chain_.sideInputs.begin();
        const int out = *chain_.sideOutputs.begin();
        const double sides = textWidth(stage.inputs[in].name + stage.outputs[out].name) + 2 * grid;
        const double titles = std::max(textWidth(stage.text), textWidth(stage.caption)) + grid;
        stage.width = std::max(
            {lineUp(stage.inputs, in, true), lineUp(stage.outputs, out, false), roundedUp(std::max(sides, titles))});
        stage.height = firstSidePin + 3 * grid;
        stage.isStage = true;
        for (std::vector<Pin>* pins : {&stage.inputs, &stage.outputs})
            for (Pin& pin : *pins)
                pin.x += stage.width / 2;
        for (Pin& pin : stage.outputs)
            schematic_.nets[pin.tap.net].showsName &= !pin.isVertical;
    }

    void addWires(const Symbol& stage) {
        for (const Pin& pin : stage.inputs) {
            const Point end = stage.inputPoint(pin);
            Symbol* const port = sourceOf(pin);
            if (!pin.isVertical)
                continue;
            schematic_.wires.push_back({pin.tap, {end.x, end.y - (port ? portToStage : grid)}, end});
            if (port)
                turn(*port, port->outputs.front(), {end.x, end.y - portToStage - port->height});
        }
        for (const Pin& pin : stage.outputs) {
            const Point start = stage.outputPoint(pin);
            if (!pin.isVertical)
                continue;
            schematic_.wires.push_back({pin.tap, start, {start.x, start.y + portToStage}});
            if (Symbol* const port = userOf(pin))
                turn(*port, port->inputs.front(), {start.x, start.y + portToStage});
        }
    }

    static void turn(Symbol& port, Pin& pin, Point middleOfTop) {
        pin.isVertical = true;
        pin.x = port.width / 2;
        port.x = middleOfTop.x - pin.x;
        port.y = middleOfTop.y;
    }

    void addSideWire(const Symbol& stage) {
        const Pin& in = stage.inputs[*chain_.sideInputs.begin()];
        const Point end = stage.inputPoint(in);
        const Symbol* source = sourceOf(in);
        schematic_.wires.push_back({in.tap, {source ? source->x + source->width : end.x - grid, end.y}, end});
        const Pin& out = stage.outputs[*chain_.sideOutputs.begin()];
        const Point start = stage.outputPoint(out);
        if (const Symbol* user = userOf(out); !user || user->isPort())
            schematic_.wires.push_back({out.tap, start, {user ? user->x : start.x + stage.right, start.y}});
    }

    Schematic& schematic_;
    const std::vector<std::vector<Sink>>& sinks_;
    const Chain& chain_;
};

} // namespace

bool isChain(const Schematic& schematic) {
    return chainOf(schematic, sinksOf(schematic)).has_value();
}

void placeChain(Schematic& schematic) {
    const std::vector<std::vector<Sink>> sinks = sinksOf(schematic);
    const Chain chain = chainOf(schematic, sinks).value();
    ChainPlacer(schematic, sinks, chain).place();
}

} // namespace swordsim::schematic
