#pragma once

#include "core/base/SimTime.h"

#include <algorithm>

namespace swordsim {

/// From `from` up to, but not including, `to`.
struct TimeWindow {
    SimTime from{};
    SimTime to{};

    SimTime span() const { return to - from; }
    bool empty() const { return to <= from; }
    bool contains(SimTime time) const { return from <= time && time < to; }
    bool contains(TimeWindow other) const { return from <= other.from && other.to <= to; }
    TimeWindow within(TimeWindow other) const { return {std::max(from, other.from), std::min(to, other.to)}; }
    /// The shortest window that holds both.
    TimeWindow with(TimeWindow other) const {
        if (empty() || other.empty())
            return empty() ? other : *this;
        return {std::min(from, other.from), std::max(to, other.to)};
    }

    bool operator==(const TimeWindow&) const = default;
};

constexpr SimTime scaled(SimTime time, double factor) {
    return std::chrono::round<SimTime>(time * factor);
}

} // namespace swordsim
