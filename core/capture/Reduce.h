#pragma once

#include "core/capture/TimeWindow.h"
#include "core/capture/Trace.h"

namespace swordsim {

/// A stretch in which a signal holds one value, or else changes faster than the screen can show. A busy run reaches
/// from its first change to its last.
struct Run {
    TimeWindow when;
    std::int64_t low = 0;
    std::int64_t high = 0;
    std::size_t changes = 0;

    bool busy() const { return changes > 0; }
};

// Both add the runs of `window`, which the trace must cover, to those of earlier windows. They add at most two for
// each `gap` of it, and every change is in a busy run or between two runs.

/// Changes no further than `gap` apart make one busy run, whose `low` and `high` mean nothing. The work does not grow
/// with the number of changes.
void appendBands(std::vector<Run>& runs, const Trace& trace, TimeWindow window, SimTime gap);
/// A busy run is no longer than `gap`, and has the extremes of its values.
void appendEnvelope(std::vector<Run>& runs, const Trace& trace, TimeWindow window, SimTime gap);

/// The border between two runs that is closest to `time`, if it is within `reach`.
std::optional<SimTime> nearestEdge(const std::vector<Run>& runs, SimTime time, SimTime reach);

} // namespace swordsim
