#include "core/model/Expression.h"

#include "core/base/Translated.h"

namespace swordsim {
namespace {

using Operator = Expression::Operator;

std::int64_t fromBcd(std::uint64_t digits) {
    return digits == 0 ? 0 : fromBcd(digits >> 4) * 10 + static_cast<std::int64_t>(digits & 15);
}

/// The processor would trap on a division by 0, and on the most negative number divided by -1.
std::int64_t safeQuotient(std::int64_t dividend, std::int64_t divisor) {
    if (divisor == -1)
        return static_cast<std::int64_t>(0 - static_cast<std::uint64_t>(dividend));
    return divisor == 0 ? 0 : dividend / divisor;
}

// Sums and products wrap, as they do in hardware.
std::int64_t apply(Operator op, std::int64_t a, std::int64_t b) {
    const auto x = static_cast<std::uint64_t>(a);
    const auto y = static_cast<std::uint64_t>(b);
    // clang-format off
    switch (op) {
    case Operator::Not:            return a == 0;
    case Operator::Negate:         return static_cast<std::int64_t>(0 - x);
    case Operator::FromBcd:        return fromBcd(x);
    case Operator::Multiply:       return static_cast<std::int64_t>(x * y);
    case Operator::Divide:         return safeQuotient(a, b);
    case Operator::Remainder:      return b == 0 || b == -1 ? 0 : a % b;
    case Operator::Add:            return static_cast<std::int64_t>(x + y);
    case Operator::Subtract:       return static_cast<std::int64_t>(x - y);
    case Operator::ShiftLeft:      return y > 63 ? 0 : a << y;
    case Operator::ShiftRight:     return a >> std::min<std::uint64_t>(y, 63);
    case Operator::Less:           return a < b;
    case Operator::LessOrEqual:    return a <= b;
    case Operator::Greater:        return a > b;
    case Operator::GreaterOrEqual: return a >= b;
    case Operator::Equal:          return a == b;
    case Operator::Unequal:        return a != b;
    case Operator::BitAnd:         return a & b;
    case Operator::BitXor:         return a ^ b;
    case Operator::BitOr:          return a | b;
    case Operator::And:            return a != 0 && b != 0;
    case Operator::Or:             return a != 0 || b != 0;
    case Operator::Choose:         break;
    }
    // clang-format on
    return 0;
}

bool givesTruth(Operator op) {
    return op == Operator::Not || op == Operator::And || op == Operator::Or ||
           (op >= Operator::Less && op <= Operator::Unequal);
}

} // namespace

struct Expression::Node {
    TypePtr type;
    std::int64_t constant = 0;
    std::optional<Place> place;
    Operator op{};
    std::vector<Expression> operands;
    std::optional<std::size_t> variable;
};

Expression::Expression(std::int64_t constant) : node_(std::make_shared<Node>(Node{Type::bits(64, true), constant})) {}

Expression::Expression(const Place& place) : node_(std::make_shared<Node>(Node{place.type, 0, place})) {}

Expression::Expression(Operator op, std::vector<Expression> operands)
    : node_(std::make_shared<Node>(
          Node{givesTruth(op) ? Type::bits(1) : Type::bits(64, true), 0, std::nullopt, op, std::move(operands)})) {}

Expression Expression::variable(std::size_t index) {
    Expression named;
    named.node_ = std::make_shared<Node>(Node{.type = Type::bits(64, true), .variable = index});
    return named;
}

std::int64_t Expression::evaluate(const StateView& state, std::span<const std::int64_t> variables) const {
    if (node_->variable && *node_->variable >= variables.size())
        throw Error(translated("an index cannot depend on a term"));
    if (node_->variable)
        return variables[*node_->variable];
    const std::vector<Expression>& operands = node_->operands;
    if (operands.empty())
        return node_->place ? state.read(*node_->place) : node_->constant;
    const std::int64_t first = operands[0].evaluate(state, variables);
    if (node_->op == Operator::Choose)
        return operands[first != 0 ? 1 : 2].evaluate(state, variables);
    return apply(node_->op, first, operands.size() > 1 ? operands[1].evaluate(state, variables) : 0);
}

const Type& Expression::type() const {
    return *node_->type;
}

std::optional<Place> Expression::place() const {
    return node_->place;
}

bool Expression::isConstant() const {
    return !node_->place && !node_->variable && std::ranges::all_of(node_->operands, &Expression::isConstant);
}

std::vector<Place> Expression::places() const {
    std::vector<Place> all;
    if (node_->place)
        all.push_back(*node_->place);
    for (const Expression& operand : node_->operands)
        for (const Place& place : operand.places())
            all.push_back(place);
    return all;
}

} // namespace swordsim
