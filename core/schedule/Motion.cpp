#include "core/schedule/Motion.h"

#include <algorithm>

namespace swordsim::schedule {

bool Motions::readsMoving(const ExprPtr& expr) {
    if (expr->variable >= 0 && moves_(expr->variable))
        return true;
    if (expr->operands.empty())
        return false;
    if (const auto found = known_.find(expr); found != known_.end())
        return found->second;
    const bool reads = std::ranges::any_of(expr->operands, [this](const ExprPtr& it) { return readsMoving(it); });
    known_.emplace(expr, reads);
    return reads;
}

Motion Motions::of(const ExprPtr& expr) {
    if (expr->width > 64)
        return {};
    if (expr->op == Op::Read)
        return moves_(expr->variable) && !expr->seesOwnWrites ? Motion{expr->variable, 1} : Motion();

    const auto reads = [this](const ExprPtr& it) { return readsMoving(it); };
    if (std::ranges::count_if(expr->operands, reads) != 1)
        return {};
    const auto moving = std::ranges::find_if(expr->operands, reads);
    const bool isFirst = moving == expr->operands.begin();
    int sign = 0;
    switch (expr->op) {
    case Op::Add:
    case Op::SignExtend:
        sign = 1;
        break;
    case Op::Subtract:
        sign = isFirst ? 1 : -1;
        break;
    case Op::Not:
        sign = -1;
        break;
    case Op::Slice:
        sign = expr->value == 0 ? 1 : 0;
        break;
    case Op::Concat:
        sign = moving + 1 == expr->operands.end() ? 1 : 0;
        break;
    case Op::Remainder:
        sign = isFirst && (*expr)[1]->isConstant() && (*expr)[1]->value > 0 ? 1 : 0;
        break;
    default:
        break;
    }
    const Motion inner = sign == 0 ? Motion() : of(*moving);
    return {inner.variable, inner.slope * sign};
}

bool stepsFrom(const ExprPtr& value, int variable) {
    return value->op != Op::Read && Motions([&](int it) { return it == variable; }).of(value).slope == 1;
}

} // namespace swordsim::schedule
