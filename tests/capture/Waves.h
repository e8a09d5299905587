#pragma once

#include "core/capture/Trace.h"

#include <limits>

namespace swordsim {

/// At `level` from time 0, with no limit to its size.
inline Trace startedAt(std::int64_t level) {
    Trace trace(std::numeric_limits<std::size_t>::max());
    trace.append(SimTime(0), level);
    return trace;
}

/// Adds `count` periods that each start with a pulse away from the trace's last level, and ends the trace after them.
inline void addPulses(Trace& trace, SimTime start, SimTime period, SimTime pulse, int count) {
    const std::int64_t rest = trace[trace.size() - 1].value;
    for (int index = 0; index < count; ++index) {
        trace.append(start + index * period, 1 - rest);
        trace.append(start + index * period + pulse, rest);
    }
    trace.extendTo(start + count * period);
}

} // namespace swordsim
