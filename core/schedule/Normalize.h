#pragma once

#include "core/schedule/Plan.h"

namespace swordsim::schedule {

/// Gives a block's statements in the form of a task: every write goes to the variable's next value, and a read sees
/// the present value unless it is marked otherwise. Short loops are unrolled, and small values take the place of the
/// variables that `=` gave them to.
Statements normalized(const Block& block, Circuit& circuit);

/// What the statements leave in the one target that they write, which had `value`. Null if that is no expression.
ExprPtr resultOf(const Statements& statements, const Target& target, ExprPtr value);
/// True if the signal is a part of the expression.
bool mentions(const ExprPtr& expr, const ExprPtr& signal);
/// What is left of the statements while a condition has this level.
Statements assuming(const Statements& statements, const ExprPtr& signal, bool level);

Statements withoutWritesTo(Statements statements, const std::function<bool(int variable)>& isDead);
/// Drops the writes to temporaries that nothing reads.
Statements withoutDeadWrites(Statements statements, const Circuit& circuit);

} // namespace swordsim::schedule
