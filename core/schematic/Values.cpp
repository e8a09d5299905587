#include "core/schematic/Values.h"

#include "core/circuit/Evaluate.h"
#include "core/circuit/ExprText.h"

#include <sstream>

namespace swordsim::schematic {
namespace {

using circuit::ExprPtr;

constexpr int widestShown = 64;

std::string hexText(std::uint64_t value) {
    std::ostringstream text;
    text << "'h" << std::hex << std::uppercase << value;
    return text.str();
}

/// Builds a literal of any width from pieces of up to 64 bits, which `wordAt` gives.
ExprPtr literalOf(int width, const std::function<std::uint64_t(int lsb, int bits)>& wordAt) {
    circuit::Exprs parts;
    for (int lsb = (width - 1) / 64 * 64; lsb >= 0; lsb -= 64)
        parts.push_back(circuit::constant(std::min(64, width - lsb), wordAt(lsb, std::min(64, width - lsb))));
    return parts.size() == 1 ? parts.front() : circuit::concat(std::move(parts));
}

/// Turns an expression of constants into a literal. Most are one already, but wide sums and some divisions are not.
ExprPtr workedOut(const ExprPtr& expr) {
    if (circuit::isLiteral(expr))
        return expr;
    const circuit::Value value = circuit::evaluate(expr, {});
    return literalOf(expr->width, [&](int lsb, int bits) { return circuit::bitsOf(value, lsb, bits).get_ui(); });
}

} // namespace

Values::Values(const Schematic& schematic, const Design& design, const StateView& state)
    : schematic_(schematic), design_(design), state_(state), values_(schematic.nets.size()) {}

ExprPtr Values::ofPiece(const Piece& piece) const {
    const circuit::Variable& variable = design_.circuit().variables[piece.word.variable];
    if (variable.isArray() && piece.word.element < 0)
        return nullptr;
    const auto element = static_cast<std::size_t>(std::max<std::int64_t>(piece.word.element, 0));
    if (variable.kind == circuit::Variable::Kind::Constant) {
        const ExprPtr word = literalOf(variable.width, [&](int lsb, int) {
            const std::size_t index = element * variable.wordsPerElement() + lsb / 64;
            return index < variable.contents.size() ? variable.contents[index] : 0;
        });
        return circuit::slice(word, piece.lsb, piece.width);
    }
    const Catalog& catalog = design_.catalog();
    const std::optional<int> signal = catalog.find(variable.path);
    // The board's clock has no level between two of its periods.
    if (!signal || !variable.type || catalog[*signal].kind == Signal::Kind::Clock)
        return nullptr;
    const std::size_t byte = element * circuit::wordTypeOf(variable)->bytes();
    return literalOf(piece.width, [&](int lsb, int bits) {
        return state_.read({catalog.place(*signal).signal, byte, piece.lsb + lsb, Type::bits(bits)});
    });
}

ExprPtr Values::inModel(const Net& net) const {
    for (const Piece& piece : net.carries)
        if (const ExprPtr value = ofPiece(piece))
            return circuit::resized(value, net.width);
    return nullptr;
}

ExprPtr Values::ofNet(int net) {
    if (!values_[net]) {
        // The value is stored even if it is null, so that a ring of gates does not recurse for ever.
        values_[net] = inModel(schematic_.nets[net]);
        if (*values_[net] == nullptr)
            values_[net] = computed(schematic_.nets[net]);
    }
    return *values_[net];
}

ExprPtr Values::ofTap(const Tap& tap) {
    if (tap.constant)
        return tap.constant;
    const ExprPtr value = ofNet(tap.net);
    return value ? circuit::resized(circuit::slice(value, tap.lsb, tap.bits), tap.width) : nullptr;
}

ExprPtr Values::chosenInput(const Symbol& multiplexer) {
    const ExprPtr selector = ofTap(multiplexer.inputs.back().tap);
    if (!selector || !selector->isConstant())
        return nullptr;
    for (const Pin& pin : multiplexer.inputs)
        if (pin.role == Pin::Role::Data && (pin.values.empty() || std::ranges::count(pin.values, selector->value) > 0))
            return ofTap(pin.tap);
    return nullptr;
}

ExprPtr Values::memoryOutput(const Symbol& memory, int output) {
    const circuit::Variable& array = design_.circuit().variables[memory.variables.front()];
    for (const Pin& pin : memory.inputs) {
        if (pin.role != Pin::Role::Address || output-- > 0)
            continue;
        const ExprPtr address = ofTap(pin.tap);
        if (!address || !address->isConstant())
            return nullptr;
        if (address->value >= static_cast<std::uint64_t>(array.count))
            return circuit::constant(array.width, 0);
        return ofPiece({{memory.variables.front(), static_cast<std::int64_t>(address->value)}, 0, array.width});
    }
    return nullptr;
}

ExprPtr Values::computed(const Net& net) {
    using Kind = Symbol::Kind;
    if (net.symbol < 0)
        return nullptr;
    const Symbol& symbol = schematic_.symbols[net.symbol];
    if (symbol.kind == Kind::Multiplexer || symbol.kind == Kind::Table)
        return chosenInput(symbol);
    if (symbol.kind == Kind::Part)
        return ofTap(symbol.inputs.front().tap);
    if (symbol.kind == Kind::Memory)
        return memoryOutput(symbol, net.pin);
    const bool isLogic = symbol.kind == Kind::Gate || symbol.kind == Kind::Operator || symbol.kind == Kind::Join;
    if (!isLogic || symbol.inputs.empty())
        return nullptr;

    using circuit::Op;
    const bool isSum = symbol.op == Op::Add || symbol.op == Op::Subtract || symbol.op == Op::Multiply;
    circuit::Exprs operands;
    for (const Pin& pin : symbol.inputs) {
        const ExprPtr operand = ofTap(pin.tap);
        if (!operand)
            return nullptr;
        operands.push_back(isSum ? circuit::resized(operand, net.width) : operand);
    }
    ExprPtr value;
    if (symbol.kind == Kind::Join) {
        value = circuit::concat(std::move(operands));
    } else if (symbol.kind == Kind::Operator) {
        value = circuit::make({symbol.op, net.width, std::move(operands), symbol.signs});
    } else {
        value = operands.front();
        for (std::size_t index = 1; index < operands.size(); ++index)
            value = circuit::binary(symbol.op, value, operands[index]);
    }
    if (symbol.outputs.front().isInverted)
        value = circuit::inverse(value);
    return workedOut(value);
}

const circuit::Variable* wholeVariableOf(const Net& net, const circuit::Circuit& circuit) {
    if (net.carries.empty())
        return nullptr;
    const circuit::Variable& variable = circuit.variables[net.carries.front().word.variable];
    return variable.width == net.width && variable.type ? &variable : nullptr;
}

std::string constantText(const ExprPtr& literal, const circuit::Variable* variable) {
    const ExprPtr value = circuit::withoutLeadingZeros(literal);
    if (!value->isConstant())
        return std::to_string(literal->width) + "'h…";
    std::string text = variable ? circuit::valueText(*variable, value->value) : std::to_string(value->value);
    const bool hasName = text != std::to_string(value->value);
    const bool isLarge = value->value >= std::uint64_t{1} << 31;
    return isLarge && !hasName ? hexText(value->value) : text;
}

std::string valueText(const ExprPtr& literal, const Net& net, const circuit::Circuit& circuit) {
    if (!literal || !literal->isConstant())
        return {};
    const circuit::Variable* variable = wholeVariableOf(net, circuit);
    std::string text = variable ? circuit::valueText(*variable, literal->value) : std::to_string(literal->value);
    if (text != std::to_string(literal->value))
        return text;
    if (variable && circuit::wordTypeOf(*variable)->isSigned && net.width <= 32)
        return formatValue(static_cast<std::int64_t>(literal->value), *Type::bits(net.width, true));
    return net.width > 32 ? hexText(literal->value) : text;
}

int valueLettersOf(const Net& net, const circuit::Circuit& circuit) {
    const bool isArray = !net.carries.empty() && net.carries.front().word.element < 0 &&
                         circuit.variables[net.carries.front().word.variable].isArray();
    if (net.width > widestShown || isArray)
        return 0;
    const std::uint64_t largest = circuit::maskOf(net.width);
    std::size_t letters = (net.width > 32 ? hexText(largest) : std::to_string(largest)).size();
    if (const circuit::Variable* variable = wholeVariableOf(net, circuit)) {
        letters += circuit::wordTypeOf(*variable)->isSigned ? 1 : 0;
        for (const auto& entry : circuit::wordTypeOf(*variable)->enumNames)
            letters = std::max(letters, entry.second.size());
    }
    return static_cast<int>(letters);
}

} // namespace swordsim::schematic
