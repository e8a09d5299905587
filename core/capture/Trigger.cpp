#include "core/capture/Trigger.h"

namespace swordsim {
namespace {

bool fires(const Trigger& trigger, const Trace& trace, std::size_t index) {
    switch (trigger.kind) {
    case Trigger::Kind::Rising:
        return trace[index].value > trace[index - 1].value;
    case Trigger::Kind::Falling:
        return trace[index].value < trace[index - 1].value;
    case Trigger::Kind::Equals:
        return trace[index].value == trigger.value;
    case Trigger::Kind::Change:
        break;
    }
    return true;
}

/// The samples in `window` that are edges.
std::pair<std::size_t, std::size_t> edgesIn(const Trace& trace, TimeWindow window) {
    return {std::max<std::size_t>(trace.countUpTo(window.from - SimTime(1)), 1),
            trace.countUpTo(window.to - SimTime(1))};
}

} // namespace

std::optional<SimTime> Trigger::firstIn(const Trace& trace, TimeWindow window) const {
    for (auto [index, end] = edgesIn(trace, window); index < end; ++index) {
        if (fires(*this, trace, index))
            return trace[index].time;
    }
    return std::nullopt;
}

std::optional<SimTime> Trigger::lastIn(const Trace& trace, TimeWindow window) const {
    for (auto [first, end] = edgesIn(trace, window); end > first; --end) {
        if (fires(*this, trace, end - 1))
            return trace[end - 1].time;
    }
    return std::nullopt;
}

} // namespace swordsim
