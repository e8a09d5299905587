#pragma once

#include "core/schedule/Guesses.h"

namespace swordsim::schedule {

/// A register that takes longer than this many clocks to repeat is no phase.
constexpr int longestPeriod = 16;

/// How many states a register that feeds itself goes through while it runs freely, or 0 if it is no short divider.
/// Its logic is tried out, so a toggle, a counter, a ring and an accumulator are all found, however they are written.
int statesOfDivider(int variable, const Plan& plan, Guesses& guesses);

} // namespace swordsim::schedule
