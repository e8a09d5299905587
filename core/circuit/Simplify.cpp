#include "core/circuit/Simplify.h"

#include <algorithm>
#include <bit>
#include <optional>

namespace swordsim::circuit {
namespace {

std::int64_t signedValue(const Expr& number) {
    const int unused = 64 - number.width;
    return static_cast<std::int64_t>(number.value << unused) >> unused;
}

bool isNeverNegative(const ExprPtr& expr) {
    return expr->width <= 64 && expr->largest <= maskOf(expr->width - 1);
}

bool isAllOnes(const ExprPtr& expr) {
    return expr->is(maskOf(expr->width));
}

/// The value of an operator on constants. Division is left out where it needs care.
std::optional<std::uint64_t> folded(const Expr& expr) {
    const Expr& left = *expr.operands.front();
    const Expr& right = *expr.operands.back();
    const std::uint64_t a = left.value;
    const std::uint64_t b = right.value;
    const bool dividesSafely = b != 0 && signedValue(right) != -1;
    switch (expr.op) {
    case Op::Slice:
        return expr.value < 64 ? a >> expr.value : 0;
    case Op::SignExtend:
        return signedValue(left);
    case Op::Not:
        return ~a;
    case Op::And:
        return a & b;
    case Op::Or:
        return a | b;
    case Op::Xor:
        return a ^ b;
    case Op::Parity:
    case Op::CountOnes:
        return std::popcount(a);
    case Op::Add:
        return a + b;
    case Op::Subtract:
        return a - b;
    case Op::Multiply:
        return a * b;
    case Op::Divide:
        return b != 0 ? std::optional(a / b) : std::nullopt;
    case Op::Remainder:
        return b != 0 ? std::optional(a % b) : std::nullopt;
    case Op::SignedDivide:
        return dividesSafely ? std::optional(signedValue(left) / signedValue(right)) : std::nullopt;
    case Op::SignedRemainder:
        return dividesSafely ? std::optional(signedValue(left) % signedValue(right)) : std::nullopt;
    case Op::SignedShiftRight:
        return signedValue(left) >> std::min<std::uint64_t>(b, 63);
    case Op::Equal:
        return a == b;
    case Op::Less:
        return a < b;
    case Op::SignedLess:
        return signedValue(left) < signedValue(right);
    default:
        return std::nullopt;
    }
}

ExprPtr sliceOfConcat(const Expr& whole, int lsb, int width) {
    Exprs parts;
    int top = whole.width;
    for (const ExprPtr& part : whole.operands) {
        const int bottom = top - part->width;
        const int from = std::max(lsb, bottom);
        const int to = std::min(lsb + width, top);
        if (from < to)
            parts.push_back(slice(part, from - bottom, to - from));
        top = bottom;
    }
    return concat(std::move(parts));
}

ExprPtr simplifiedSlice(const ExprPtr& from, int lsb, int width) {
    const Expr& whole = *from;
    if (lsb >= whole.width)
        return constant(width, 0);
    if (lsb + width > whole.width)
        return resized(slice(from, lsb, whole.width - lsb), width);
    if (width == whole.width)
        return from;
    const auto part = [&](std::size_t operand) { return slice(whole[operand], lsb, width); };
    switch (whole.op) {
    case Op::Slice:
        return slice(whole[0], lsb + static_cast<int>(whole.value), width);
    case Op::Concat:
        return sliceOfConcat(whole, lsb, width);
    case Op::Floating:
        return make({Op::Floating, width});
    case Op::SignExtend:
        return lsb + width <= whole[0]->width ? part(0) : nullptr;
    case Op::Not:
        return inverse(part(0));
    case Op::And:
    case Op::Or:
    case Op::Xor:
        return binary(whole.op, part(0), part(1));
    case Op::Add:
    case Op::Subtract:
    case Op::Multiply:
        return lsb == 0 ? binary(whole.op, part(0), part(1)) : nullptr;
    case Op::Choose:
        return choose(whole[0], part(1), part(2));
    default:
        return nullptr;
    }
}

/// One part in the place of two neighbours, or null.
ExprPtr joined(const ExprPtr& high, const ExprPtr& low) {
    const int width = high->width + low->width;
    if (high->isConstant() && low->isConstant() && width <= 64)
        return constant(width, high->value << low->width | low->value);
    const bool areSlices = high->op == Op::Slice && low->op == Op::Slice;
    if (areSlices && high->value == low->value + low->width && same((*high)[0], (*low)[0]))
        return slice((*low)[0], static_cast<int>(low->value), width);
    return nullptr;
}

ExprPtr simplifiedConcat(const Expr& expr) {
    Exprs parts;
    const auto append = [&](const ExprPtr& part) {
        if (const ExprPtr both = parts.empty() ? nullptr : joined(parts.back(), part))
            parts.back() = both;
        else
            parts.push_back(part);
    };
    for (const ExprPtr& operand : expr.operands)
        if (operand->op == Op::Concat)
            std::ranges::for_each(operand->operands, append);
        else
            append(operand);
    if (parts.size() == 1)
        return parts.front();
    return parts == expr.operands ? nullptr : concat(std::move(parts));
}

ExprPtr simplifiedNot(const ExprPtr& of) {
    if (of->op == Op::Not)
        return (*of)[0];
    if (!isLiteral(of))
        return nullptr;
    Exprs parts = of->operands;
    std::ranges::transform(parts, parts.begin(), inverse);
    return concat(std::move(parts));
}

ExprPtr shifted(Op op, const ExprPtr& value, std::uint64_t distance) {
    const int width = value->width;
    if (distance >= static_cast<std::uint64_t>(width))
        return constant(width, 0);
    const int bits = static_cast<int>(distance);
    if (op == Op::ShiftRight || bits == 0)
        return slice(value, bits, width);
    return concat({slice(value, 0, width - bits), constant(bits, 0)});
}

ExprPtr simplifiedEqual(const ExprPtr& left, const ExprPtr& right) {
    if (!right->isConstant())
        return nullptr;
    if (right->value > left->largest)
        return constant(1, 0);
    if (left->width == 1)
        return right->is(1) ? left : inverse(left);
    // Verilog widens both sides to 32 bits as soon as one is a plain number.
    if (left->op == Op::Concat && (*left)[0]->is(0)) {
        const int width = left->width - (*left)[0]->width;
        return binary(Op::Equal, slice(left, 0, width), slice(right, 0, width));
    }
    return nullptr;
}

ExprPtr simplifiedBinary(Op op, const ExprPtr& left, const ExprPtr& right) {
    const int width = left->width;
    const bool commutes =
        op == Op::And || op == Op::Or || op == Op::Xor || op == Op::Add || op == Op::Multiply || op == Op::Equal;
    if (commutes && left->isConstant() && !right->isConstant())
        return binary(op, right, left);
    const bool isPowerOfTwo = right->isConstant() && std::has_single_bit(right->value);
    switch (op) {
    case Op::And:
        if (right->is(0))
            return right;
        if (isAllOnes(right))
            return left;
        if (right->isConstant() && std::has_single_bit(right->value + 1))
            return resized(slice(left, 0, std::popcount(right->value)), width);
        return nullptr;
    case Op::Or:
        if (isAllOnes(right))
            return right;
        return right->is(0) ? left : nullptr;
    case Op::Xor:
    case Op::Add:
    case Op::Subtract:
        return right->is(0) ? left : nullptr;
    case Op::Multiply:
        if (right->is(0))
            return right;
        return right->is(1) ? left : nullptr;
    case Op::Divide:
        return isPowerOfTwo ? shifted(Op::ShiftRight, left, std::countr_zero(right->value)) : nullptr;
    case Op::Remainder:
        return isPowerOfTwo ? binary(Op::And, left, constant(width, right->value - 1)) : nullptr;
    case Op::ShiftLeft:
    case Op::ShiftRight:
        return right->isConstant() ? shifted(op, left, right->value) : nullptr;
    case Op::Equal:
        return simplifiedEqual(left, right);
    case Op::Less:
        if (right->isConstant() && left->largest < right->value)
            return constant(1, 1);
        return right->is(0) || (left->isConstant() && left->value >= right->largest) ? constant(1, 0) : nullptr;
    default:
        return nullptr;
    }
}

/// The same without signs, where no operand is ever negative.
ExprPtr withoutSigns(const Expr& expr, Op op) {
    return std::ranges::all_of(expr.operands, isNeverNegative) ? binary(op, expr[0], expr[1]) : nullptr;
}

ExprPtr simplifiedChoose(const ExprPtr& condition, const ExprPtr& ifSet, const ExprPtr& ifClear) {
    if (condition->isConstant())
        return condition->is(0) ? ifClear : ifSet;
    if (same(ifSet, ifClear))
        return ifSet;
    if (ifSet->width != 1 || !ifSet->isConstant() || !ifClear->isConstant())
        return nullptr;
    return ifSet->is(1) ? condition : inverse(condition);
}

} // namespace

ExprPtr simplified(const Expr& expr) {
    if (expr.operands.empty())
        return nullptr;
    if (expr.width <= 64 && std::ranges::all_of(expr.operands, &Expr::isConstant))
        if (const std::optional<std::uint64_t> value = folded(expr))
            return constant(expr.width, *value);
    switch (expr.op) {
    case Op::Slice:
        return simplifiedSlice(expr[0], static_cast<int>(expr.value), expr.width);
    case Op::Select:
        if (!expr[1]->isConstant())
            return nullptr;
        return slice(expr[0], static_cast<int>(std::min<std::uint64_t>(expr[1]->value, expr[0]->width)), expr.width);
    case Op::Concat:
        return simplifiedConcat(expr);
    case Op::SignExtend:
        return expr.width <= expr[0]->width || isNeverNegative(expr[0]) ? resized(expr[0], expr.width) : nullptr;
    case Op::Not:
        return simplifiedNot(expr[0]);
    case Op::SignedDivide:
        return withoutSigns(expr, Op::Divide);
    case Op::SignedRemainder:
        return withoutSigns(expr, Op::Remainder);
    case Op::SignedLess:
        return withoutSigns(expr, Op::Less);
    case Op::Choose:
        return simplifiedChoose(expr[0], expr[1], expr[2]);
    default:
        return expr.operands.size() == 2 ? simplifiedBinary(expr.op, expr[0], expr[1]) : nullptr;
    }
}

} // namespace swordsim::circuit
