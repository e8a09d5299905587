#pragma once

// If nothing but phases and ramps changes for two periods of the phases, and both periods move the ramps alike, then so
// will all further ones, up to the first limit of a ramp or alarm of a counter. Time jumps over those.

#include "Oscillators.h"

namespace swordsim {
namespace {

/// What may differ from one cycle to the next while nothing else does.
struct Sample {
    struct Repeating {
        std::array<Word, hotWords> awake;
        std::array<Word, phases.size()> values;

        bool operator==(const Repeating&) const = default;
    };

    explicit Sample(Logic& m) {
        const State& s = stateOf(m);
        std::copy_n(s.awake.begin(), hotWords, repeating.awake.begin());
#pragma GCC unroll 32
        for (std::size_t i = 0; i < phases.size(); ++i)
            repeating.values[i] = load(m, phases[i]);
#pragma GCC unroll 32
        for (int i = 0; i < ramps; ++i)
            rising[i] = positionOf(m, i);
#pragma GCC unroll 32
        for (std::size_t i = 0; i < countedDomains.size(); ++i)
            rising[ramps + i] = s.domains[countedDomains[i]].edges;
    }

    Repeating repeating;
    std::array<std::uint64_t, ramps + countedDomains.size()> rising; ///< The ramps, then the counts of edges.
};

inline Word rampsThatMoved(const Sample& before, const Sample& after) {
    Word moved = 0;
    for (int i = 0; i < ramps; ++i)
        moved |= before.rising[i] != after.rising[i] ? 1U << i : 0;
    return moved;
}

/// Makes up to `most` more periods pass, after the two between the samples. Gives how many.
inline std::uint64_t jump(Logic& m, const Sample& first, const Sample& second, const Sample& third,
                          std::uint64_t most) {
    State& s = stateOf(m);
    if (second.repeating != third.repeating)
        return 0;
#pragma GCC unroll 32
    for (std::size_t i = 0; i < third.rising.size(); ++i) {
        const std::uint64_t step = third.rising[i] - second.rising[i];
        if (step != second.rising[i] - first.rising[i])
            return 0;
        const std::uint64_t last = i < ramps ? s.tracked[i].limit : s.domains[countedDomains[i - ramps]].alarm - 1;
        const std::uint64_t room = last - third.rising[i];
        if (step != 0)
            most = std::min(most, step == 1 ? room : room / step);
    }
#pragma GCC unroll 32
    for (std::size_t i = 0; i < third.rising.size(); ++i) {
        const std::uint64_t reached = third.rising[i] + most * (third.rising[i] - second.rising[i]);
        if (i < ramps)
            storeBothCopies(m, trackedSpecs[i], reached);
        else
            s.domains[countedDomains[i - ramps]].edges = reached;
    }
    return most;
}

} // namespace
} // namespace swordsim
