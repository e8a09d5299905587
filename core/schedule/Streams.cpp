#include "core/schedule/Streams.h"

#include "core/schedule/Resets.h"
#include "core/schedule/Rooms.h"

#include <algorithm>

namespace swordsim::schedule {
namespace {

/// True for `address < depth ? words[address] : 0`, which is how a memory of any depth is read.
bool checksAddress(const Expr& choice, const Plan& plan) {
    const Expr& condition = *choice[0];
    const Expr& word = *choice[1];
    return word.op == Op::Element && condition.op == Op::Less && condition[1]->is(plan.variable(word.variable).count);
}

} // namespace

bool Streams::isSteady(const ExprPtr& condition) const {
    const auto isRamp = [&](const auto& entry) { return plan_.of(entry.first).role == Role::Ramp; };
    const auto readsRamp = [&](int task) { return std::ranges::any_of(plan_.tasks[task].accesses.reads, isRamp); };
    return !anyNode(condition, [&](const Expr& node) {
        if (node.variable < 0)
            return false;
        const bool isQuick = node.width == 1 && std::ranges::any_of(guesses_.writers(node.variable), readsRamp);
        return isQuick || node.seesOwnWrites || plan_.of(node.variable).role == Role::Ramp;
    });
}

bool Streams::picksBitsOfCounter(const ExprPtr& expr) {
    if (expr->op == Op::Choose)
        return picksBitsOfCounter((*expr)[1]) && picksBitsOfCounter((*expr)[2]);
    return expr->op == Op::Slice && motions_.of((*expr)[0]).slope != 0;
}

bool Streams::flowsInto(const ExprPtr& expr) {
    const auto flows = [this](const ExprPtr& it) { return flowsInto(it); };
    const auto counts = [this](const ExprPtr& it) { return motions_.of(it).slope != 0; };
    switch (expr->op) {
    case Op::Read:
        return isStream_(expr->variable);
    case Op::Equal:
    case Op::Less:
    case Op::SignedLess:
        return std::ranges::none_of(expr->operands, counts) && std::ranges::any_of(expr->operands, flows);
    case Op::Slice:
        return !(expr->value >= 3 && counts((*expr)[0])) && flows((*expr)[0]);
    case Op::Divide:
        return !((*expr)[1]->isConstant() && (*expr)[1]->value >= shortestSleep && counts((*expr)[0])) &&
               std::ranges::any_of(expr->operands, flows);
    case Op::And:
    case Op::Or:
        return expr->width == 1 ? std::ranges::all_of(expr->operands, flows)
                                : std::ranges::any_of(expr->operands, flows);
    case Op::Choose: {
        if (checksAddress(*expr, plan_))
            return flows((*expr)[1]);
        if (flows((*expr)[0]))
            return true;
        if (guesses_.isRare((*expr)[0]))
            return flows((*expr)[2]);
        const bool firstFlows = flows((*expr)[1]);
        const bool secondFlows = flows((*expr)[2]);
        if (firstFlows == secondFlows)
            return firstFlows;
        const ExprPtr& other = (*expr)[firstFlows ? 2 : 1];
        return (isLiteral(other) || picksBitsOfCounter(other)) && isSteady((*expr)[0]);
    }
    default:
        return std::ranges::any_of(expr->operands, flows);
    }
}

bool Streams::flowsInto(const Statements& statements) {
    return std::ranges::any_of(statements, [&](const Statement& statement) {
        if (statement.branches.empty()) {
            bool flows = false;
            forEachOwnExpr(statement, [&](const ExprPtr& expr) { flows = flows || flowsInto(expr); });
            return flows;
        }
        // Branches that only give constants are resets, and count for nothing.
        bool flows = false;
        for (const Branch& branch : statement.branches) {
            if (branch.condition && flowsInto(branch.condition))
                return true;
            const bool bodyFlows = flowsInto(branch.body);
            if ((branch.condition && !isSteady(branch.condition)) || (!bodyFlows && !onlySetsConstants(branch.body)))
                return false;
            flows |= bodyFlows;
        }
        return flows && !statement.branches.back().condition;
    });
}

} // namespace swordsim::schedule
