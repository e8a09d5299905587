#pragma once

#include "core/base/SimTime.h"

namespace swordsim {

/// What the text of a bench says about its time.
struct BenchTiming {

    /// `text` is preprocessed. Throws Error for a `timescale that is none.
    explicit BenchTiming(std::string_view text);

    /// The directive for the modules that come before any `timescale of the user's.
    std::string firstTimescale;
    /// The finest precision of all modules, in femtoseconds. The simulators count time in these steps.
    std::int64_t step = 0;
    /// Where a run stops unless the user asks for more: late enough for all the delays that are written as numbers.
    SimTime usualLimit{};

    /// Such as "10ps".
    std::string stepText() const;
    SimTime timeOfSteps(std::int64_t steps) const;
    std::int64_t stepsIn(SimTime time) const;
};

} // namespace swordsim
