#pragma once

#include "core/circuit/Circuit.h"

namespace swordsim::schedule {

/// The edges of all oscillators in one unit of time, so that those that come together on a board do so here.
struct Timing {
    struct Wave {
        std::int64_t period = 0;
        std::int64_t rise = 0; ///< The first one. The first oscillator rises at 0.
        std::int64_t high = 0;
    };

    explicit Timing(const std::vector<circuit::Oscillator>& oscillators);

    std::vector<Wave> waves;
};

} // namespace swordsim::schedule
