#include "core/circuit/ExprText.h"
#include "core/schematic/Steps.h"
#include "core/schematic/Tidy.h"
#include "core/schematic/Values.h"

#include <utility>

namespace swordsim::schematic {
namespace {

constexpr int pinPitch = 2 * grid;

double widestName(const std::vector<Pin>& pins) {
    double widest = 0;
    for (const Pin& pin : pins)
        if (!pin.isHidden && !pin.isBelow)
            widest = std::max(widest, textWidth(pin.name) + (pin.role == Pin::Role::Clock ? grid : 0));
    return widest;
}

/// Gives the pins on one side their heights, and returns the height after the last.
int stackPins(std::vector<Pin>& pins, int y, int pitch = pinPitch) {
    for (Pin& pin : pins)
        if (!pin.isHidden && !pin.isBelow)
            pin.y = std::exchange(y, y + pitch);
    return y;
}

class SymbolMeasurer {
public:
    SymbolMeasurer(Schematic& schematic, const circuit::Circuit& circuit)
        : schematic_(schematic), circuit_(circuit), sinks_(sinksOf(schematic)) {}

    void measure(Symbol& symbol) {
        measureBody(symbol);
        symbol.left = grid;
        symbol.right = grid;
        for (Pin& pin : symbol.inputs) {
            if (pin.isHidden)
                continue;
            if (pin.isBelow) {
                pin.y = symbol.height + pinPitch;
                symbol.below = pinPitch;
            }
            pin.note = noteOf(pin, symbol);
            if (!pin.note.empty())
                symbol.left = std::max(symbol.left, roundedUp(textWidth(pin.note) + 1.5 * grid));
        }
        for (const Pin& pin : symbol.outputs) {
            Net& net = schematic_.nets[pin.tap.net];
            net.showsName = needsName(pin, symbol);
            net.valueLetters = valueLettersOf(net, circuit_);
            symbol.right = std::max(symbol.right, roomOfText(net));
        }
        if (symbol.kind == Symbol::Kind::Output && symbol.inputs.front().tap.net >= 0)
            symbol.right = roundedUp(
                valueLettersOf(schematic_.nets[symbol.inputs.front().tap.net], circuit_) * letterWidth + grid);
        symbol.above = symbol.caption.empty() ? 0 : pinPitch;
    }

private:
    void measureBody(Symbol& symbol) const {
        using Kind = Symbol::Kind;
        const double text = textWidth(symbol.text);
        if (symbol.isPort()) {
            symbol.text += rangeOf(symbol);
            symbol.width = roundedUp(textWidth(symbol.text) + 1.8 * grid);
            symbol.height = pinPitch;
            stackPins(symbol.inputs, grid);
        } else if (symbol.kind == Kind::Part) {
            symbol.height = stackPins(symbol.inputs, grid) - grid;
        } else if (symbol.isAdder()) {
            symbol.width = 4 * grid;
            symbol.height = 6 * grid;
            stackPins(symbol.inputs, grid, 2 * pinPitch);
        } else if (symbol.kind == Kind::Gate) {
            symbol.width = symbol.op == circuit::Op::Not ? 3 * grid : 5 * grid;
            symbol.height = stackPins(symbol.inputs, grid) - grid;
        } else if (symbol.kind == Kind::Operator || symbol.kind == Kind::Table) {
            const bool hasOne = std::ranges::count(symbol.inputs, false, &Pin::isHidden) < 2;
            symbol.width = std::max(4 * grid, roundedUp(text + 1.5 * grid));
            symbol.height = 2 * pinPitch;
            stackPins(symbol.inputs, hasOne ? pinPitch : grid);
        } else if (symbol.kind == Kind::Join) {
            nameParts(symbol);
            symbol.width = roundedUp(widestName(symbol.inputs) + grid);
            symbol.height = stackPins(symbol.inputs, grid) - grid;
        } else if (symbol.kind == Kind::Multiplexer) {
            symbol.width = std::max(3 * grid, roundedUp(widestName(symbol.inputs) + 1.5 * grid));
            symbol.height = stackPins(symbol.inputs, pinPitch);
        } else {
            return measureBox(symbol);
        }
        for (Pin& pin : symbol.outputs)
            pin.y = symbol.height / 2;
    }

    /// The pins of a join say which bits they become, by the fields and the range of the signal that it makes.
    void nameParts(Symbol& join) const {
        const Net& net = schematic_.nets[join.outputs.front().tap.net];
        const circuit::Variable whole = declarationOf(net);
        int lsb = net.width;
        for (Pin& pin : join.inputs) {
            lsb -= pin.tap.width;
            pin.name = circuit::partText(whole, lsb, pin.tap.width);
        }
    }

    /// The width and the type of the word that a net carries. A net that carries no whole word is a plain vector.
    circuit::Variable declarationOf(const Net& net) const {
        const circuit::Variable* variable = wholeVariableOf(net, circuit_);
        return {.width = net.width, .type = variable ? variable->type : nullptr};
    }

    /// The range of a port that is a whole vector, such as "[3:0]".
    std::string rangeOf(const Symbol& port) const {
        const bool isOutput = port.kind == Symbol::Kind::Output;
        const Tap& tap = (isOutput ? port.inputs : port.outputs).front().tap;
        const int variable = isOutput ? port.variables.front() : schematic_.nets[tap.net].carries.front().word.variable;
        const Type* type = circuit_.variables[variable].type.get();
        if (!type || type->kind != Type::Kind::Bits || type->width != tap.width || type->count() != tap.width ||
            tap.width == 1)
            return {};
        return "[" + std::to_string(type->left) + ":" + std::to_string(type->right) + "]";
    }

    static void measureBox(Symbol& symbol) {
        const bool isRegister = symbol.kind == Symbol::Kind::Register || symbol.kind == Symbol::Kind::Latch;
        const int first = isRegister ? pinPitch : 3 * grid;
        const int end = std::max(stackPins(symbol.inputs, first), stackPins(symbol.outputs, first));
        symbol.height = isRegister ? std::max(end, 6 * grid) : end;
        double width = std::max({widestName(symbol.inputs) + widestName(symbol.outputs) + 2.5 * grid,
                                 textWidth(symbol.text) + 2 * grid, textWidth(symbol.caption), 6.0 * grid});
        for (const Pin& pin : symbol.inputs)
            if (pin.isBelow) {
                width = std::max(width, textWidth(pin.name) + grid);
                symbol.height += grid;
            }
        symbol.width = roundedUp(width);
    }

    std::string noteOf(const Pin& pin, const Symbol& symbol) const {
        if (pin.tap.constant)
            return constantText(pin.tap.constant, namedLike(symbol, pin));
        const Net& net = schematic_.nets[pin.tap.net];
        const std::string part = circuit::partText(declarationOf(net), pin.tap.lsb, pin.tap.bits);
        return pin.isLabelled ? net.name + part : part;
    }

    /// The variable that a constant at this pin flows into. Its names for values, such as IDLE, are used for the
    /// constant.
    const circuit::Variable* namedLike(const Symbol& symbol, const Pin& pin) const {
        const auto passesOn = [](const Symbol& through, const Pin& at) {
            return at.role == Pin::Role::Data &&
                   (through.kind == Symbol::Kind::Multiplexer || through.kind == Symbol::Kind::Register);
        };
        if (!passesOn(symbol, pin))
            return nullptr;
        const int net = symbol.outputs.front().tap.net;
        if (const std::vector<Piece>& pieces = schematic_.nets[net].carries; !pieces.empty()) {
            const circuit::Variable& variable = circuit_.variables[pieces.front().word.variable];
            return variable.width == pin.tap.width ? &variable : nullptr;
        }
        if (sinks_[net].empty())
            return nullptr;
        const Symbol& next = schematic_.symbols[sinks_[net].front().symbol];
        return namedLike(next, next.inputs[sinks_[net].front().pin]);
    }

    /// A name is written once. A port or a box's pin may show it already.
    bool needsName(const Pin& pin, const Symbol& symbol) const {
        const Net& net = schematic_.nets[pin.tap.net];
        if (net.name.empty() || symbol.isPort() || net.name == pin.name || net.name == symbol.caption)
            return false;
        bool isLabelled = false;
        bool isPort = false;
        for (const Sink& sink : sinks_[pin.tap.net]) {
            const Symbol& user = schematic_.symbols[sink.symbol];
            isLabelled |= user.inputs[sink.pin].isLabelled;
            isPort |=
                user.kind == Symbol::Kind::Output && (user.text == net.name || user.text.starts_with(net.name + "["));
        }
        const bool isOwn = circuit_.variables[net.carries.front().word.variable].instance == schematic_.sheet.instance;
        return isLabelled || (isOwn && !isPort);
    }

    Schematic& schematic_;
    const circuit::Circuit& circuit_;
    std::vector<std::vector<Sink>> sinks_;
};

} // namespace

int roomOfText(const Net& net) {
    const double name = net.showsName ? textWidth(net.name) + letterWidth : 0;
    return roundedUp(name + net.valueLetters * letterWidth + 0.7 * grid);
}

void measureSymbols(Schematic& schematic, const circuit::Circuit& circuit) {
    SymbolMeasurer measurer(schematic, circuit);
    for (Symbol& symbol : schematic.symbols)
        measurer.measure(symbol);
}

} // namespace swordsim::schematic
