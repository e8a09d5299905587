#include "core/circuit/Conditions.h"

namespace swordsim::circuit {
namespace {

constexpr int mostCasesTried = 64;
constexpr int largestExaminedCondition = 160;

/// The first part of a condition that is not itself made of conditions.
ExprPtr firstTest(const ExprPtr& condition) {
    const Op op = condition->op;
    const bool isLogic = op == Op::Not || op == Op::And || op == Op::Or || op == Op::Xor || op == Op::Choose;
    return isLogic ? firstTest((*condition)[0]) : condition;
}

bool mayHold(const ExprPtr& condition, int& casesLeft) {
    if (condition->isConstant())
        return condition->is(1);
    if (--casesLeft < 0)
        return true;
    const ExprPtr test = firstTest(condition);
    return mayHold(assuming(condition, test, true), casesLeft) || mayHold(assuming(condition, test, false), casesLeft);
}

/// `context` is known to hold.
ExprPtr shortenedWithin(const ExprPtr& condition, const ExprPtr& context) {
    if (!isPossible(both(context, condition)))
        return constant(1, 0);
    if (!isPossible(both(context, inverse(condition))))
        return constant(1, 1);
    if (condition->op == Op::Not)
        return inverse(shortenedWithin((*condition)[0], context));
    if (condition->op != Op::And && condition->op != Op::Or)
        return condition;
    const bool isAnd = condition->op == Op::And;
    Exprs terms = termsOf(condition, condition->op);
    ExprPtr result = constant(1, isAnd ? 1 : 0);
    for (std::size_t index = 0; index < terms.size(); ++index) {
        // A term matters only where the others leave the result open.
        ExprPtr others = context;
        for (std::size_t other = 0; other < terms.size(); ++other)
            if (other != index)
                others = both(others, isAnd ? terms[other] : inverse(terms[other]));
        terms[index] = shortenedWithin(terms[index], others);
        result = isAnd ? both(result, terms[index]) : either(result, terms[index]);
    }
    return result;
}

} // namespace

ExprPtr both(const ExprPtr& one, const ExprPtr& other) {
    return same(one, other) ? one : binary(Op::And, one, other);
}

ExprPtr either(const ExprPtr& one, const ExprPtr& other) {
    return same(one, other) ? one : binary(Op::Or, one, other);
}

ExprPtr chosenBit(const ExprPtr& condition, const ExprPtr& ifSet, const ExprPtr& ifClear) {
    if (same(ifSet, ifClear))
        return ifSet;
    if (ifSet->is(1))
        return either(condition, ifClear);
    if (ifClear->is(1))
        return either(inverse(condition), ifSet);
    return either(both(condition, ifSet), both(inverse(condition), ifClear));
}

ExprPtr assuming(const ExprPtr& expr, const ExprPtr& condition, bool holds) {
    if (condition->op == Op::Not)
        return assuming(expr, (*condition)[0], !holds);
    const bool fixesValue = holds && condition->op == Op::Equal && (*condition)[1]->isConstant();
    return replaced(expr, [&](const ExprPtr& node) -> ExprPtr {
        if (same(node, condition))
            return constant(1, holds ? 1 : 0);
        return fixesValue && same(node, (*condition)[0]) ? (*condition)[1] : nullptr;
    });
}

bool isPossible(const ExprPtr& condition) {
    int casesLeft = mostCasesTried;
    return condition->size > 4 * largestExaminedCondition || mayHold(condition, casesLeft);
}

ExprPtr shortened(const ExprPtr& condition) {
    return condition->size > largestExaminedCondition ? condition : shortenedWithin(condition, constant(1, 1));
}

} // namespace swordsim::circuit
