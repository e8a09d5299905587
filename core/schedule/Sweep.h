#pragma once

#include "core/schedule/Guesses.h"

#include <optional>

namespace swordsim::schedule {

/// A counter that goes round and round, and writes a memory from values that seldom change. The debug screen of a
/// processor is written like that.
struct Sweep {
    int counter = 0;
    int stepper = 0;          ///< The task that steps the counter.
    std::vector<int> writers; ///< The tasks that write the memories.
    std::set<int> logic;      ///< The tasks of the wires between the counter and those.
    std::set<int> wires;
    Exprs inputs; ///< All else that these tasks read, and that can change.
};

/// Nothing unless the variable is the counter of a sweep.
std::optional<Sweep> sweepOf(int variable, const Plan& plan, Guesses& guesses);

} // namespace swordsim::schedule
