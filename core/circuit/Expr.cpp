#include "core/circuit/Expr.h"

#include "core/circuit/Simplify.h"

#include <algorithm>
#include <bit>

namespace swordsim::circuit {
namespace {

constexpr int largestSize = 1 << 29;

std::uint64_t upperBound(const Expr& expr) {
    __extension__ using Wide = unsigned __int128;
    const std::uint64_t mask = maskOf(expr.width);
    const auto bound = [&](std::size_t operand) { return Wide(expr[operand]->largest); };
    const auto ifItFits = [&](Wide value) { return static_cast<std::uint64_t>(std::min<Wide>(value, mask)); };
    if (expr.width > 64)
        return mask;
    switch (expr.op) {
    case Op::Constant:
        return expr.value;
    case Op::Concat: {
        Wide total = 0;
        for (const ExprPtr& part : expr.operands)
            total = total << part->width | part->largest;
        return ifItFits(total);
    }
    case Op::Slice:
        return expr[0]->width <= 64 ? ifItFits(bound(0) >> expr.value) : mask;
    case Op::Add:
        return ifItFits(bound(0) + bound(1));
    case Op::Multiply:
        return ifItFits(bound(0) * bound(1));
    case Op::And:
        return ifItFits(std::min(bound(0), bound(1)));
    case Op::Divide:
        return expr[1]->isConstant() && expr[1]->value != 0 ? ifItFits(bound(0) / bound(1)) : mask;
    case Op::Remainder:
        return expr[1]->isConstant() && expr[1]->value != 0 ? expr[1]->value - 1 : expr[0]->largest;
    case Op::Choose:
        return ifItFits(std::max(bound(1), bound(2)));
    default:
        return mask;
    }
}

std::uint64_t mixed(std::uint64_t hash, std::uint64_t more) {
    return std::rotl(hash ^ more, 23) * 0x9E3779B97F4A7C15U;
}

} // namespace

ExprPtr make(Expr expr) {
    if (ExprPtr simpler = simplified(expr))
        return simpler;
    expr.size = 1;
    expr.hash = mixed(mixed(static_cast<int>(expr.op) + 64 * expr.width, expr.value), expr.variable);
    expr.hash = mixed(expr.hash, expr.seesOwnWrites);
    for (const ExprPtr& operand : expr.operands) {
        expr.size = std::min(expr.size + operand->size, largestSize);
        expr.hash = mixed(expr.hash, operand->hash);
    }
    expr.largest = upperBound(expr);
    return std::make_shared<const Expr>(std::move(expr));
}

ExprPtr constant(int width, std::uint64_t value) {
    if (width <= 64)
        return make({.width = width, .value = value & maskOf(width)});
    Exprs parts{constant((width - 1) % 64 + 1, 0)};
    parts.resize((width - 1) / 64, constant(64, 0));
    parts.push_back(constant(64, value));
    return concat(std::move(parts));
}

ExprPtr allOnes(int width) {
    return inverse(constant(width, 0));
}

ExprPtr read(int variable, int width) {
    return make({.op = Op::Read, .width = width, .variable = variable});
}

ExprPtr element(int variable, int width, ExprPtr index) {
    return make({.op = Op::Element, .width = width, .operands = {std::move(index)}, .variable = variable});
}

ExprPtr slice(ExprPtr from, int lsb, int width) {
    return make({Op::Slice, width, {std::move(from)}, static_cast<std::uint64_t>(lsb)});
}

ExprPtr select(ExprPtr from, ExprPtr lsb, int width) {
    return make({Op::Select, width, {std::move(from), std::move(lsb)}});
}

ExprPtr concat(Exprs highestFirst) {
    int width = 0;
    for (const ExprPtr& part : highestFirst)
        width += part->width;
    return make({Op::Concat, width, std::move(highestFirst)});
}

ExprPtr resized(const ExprPtr& from, int width) {
    return width <= from->width ? slice(from, 0, width) : concat({constant(width - from->width, 0), from});
}

ExprPtr inverse(ExprPtr of) {
    const int width = of->width;
    return make({Op::Not, width, {std::move(of)}});
}

ExprPtr binary(Op op, ExprPtr left, ExprPtr right) {
    const bool compares = op == Op::Equal || op == Op::Less || op == Op::SignedLess;
    const int width = compares ? 1 : left->width;
    return make({op, width, {std::move(left), std::move(right)}});
}

ExprPtr choose(ExprPtr condition, ExprPtr ifSet, ExprPtr ifClear) {
    const int width = ifSet->width;
    return make({Op::Choose, width, {std::move(condition), std::move(ifSet), std::move(ifClear)}});
}

ExprPtr isNonzero(const ExprPtr& of) {
    return of->width == 1 ? of : inverse(binary(Op::Equal, of, constant(of->width, 0)));
}

bool same(const ExprPtr& one, const ExprPtr& other) {
    if (one == other)
        return true;
    return one && other && one->hash == other->hash && one->op == other->op && one->width == other->width &&
           one->value == other->value && one->variable == other->variable &&
           one->seesOwnWrites == other->seesOwnWrites && std::ranges::equal(one->operands, other->operands, same);
}

bool isLiteral(const ExprPtr& expr) {
    return expr->isConstant() || (expr->op == Op::Concat && std::ranges::all_of(expr->operands, isLiteral));
}

void forEachNode(const ExprPtr& expr, const std::function<void(const Expr&)>& visit) {
    visit(*expr);
    for (const ExprPtr& operand : expr->operands)
        forEachNode(operand, visit);
}

bool anyNode(const ExprPtr& expr, const std::function<bool(const Expr&)>& holds) {
    return holds(*expr) ||
           std::ranges::any_of(expr->operands, [&](const ExprPtr& operand) { return anyNode(operand, holds); });
}

ExprPtr replaced(const ExprPtr& expr, const Replacer& replacer) {
    if (ExprPtr other = replacer(expr))
        return other;
    Exprs operands;
    operands.reserve(expr->operands.size());
    for (const ExprPtr& operand : expr->operands)
        operands.push_back(replaced(operand, replacer));
    return withOperands(expr, std::move(operands));
}

ExprPtr withOperands(const ExprPtr& expr, Exprs operands) {
    if (operands == expr->operands)
        return expr;
    return make({expr->op, expr->width, std::move(operands), expr->value, expr->variable, expr->seesOwnWrites});
}

Exprs termsOf(const ExprPtr& expr, Op op) {
    if (expr->op != op)
        return {expr};
    Exprs terms = termsOf((*expr)[0], op);
    std::ranges::move(termsOf((*expr)[1], op), std::back_inserter(terms));
    return terms;
}

} // namespace swordsim::circuit
