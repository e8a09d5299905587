#pragma once

#include "core/circuit/Expr.h"

namespace swordsim::circuit {

// A condition is an expression of one bit.

ExprPtr both(const ExprPtr& one, const ExprPtr& other);
ExprPtr either(const ExprPtr& one, const ExprPtr& other);
/// The same as choose(), but written with "and" and "or".
ExprPtr chosenBit(const ExprPtr& condition, const ExprPtr& ifSet, const ExprPtr& ifClear);

/// What an expression comes to where a condition is known to hold, or known not to.
ExprPtr assuming(const ExprPtr& expr, const ExprPtr& condition, bool holds);
/// False only if no values can make it true.
bool isPossible(const ExprPtr& condition);
/// The same condition without the terms that the other terms make needless.
ExprPtr shortened(const ExprPtr& condition);

} // namespace swordsim::circuit
