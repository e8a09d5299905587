#include "core/capture/ChangeMerger.h"

#include <algorithm>

namespace swordsim {

TimeWindow stretchOf(const std::vector<Trace>& piece) {
    SimTime from{};
    SimTime to = piece.empty() ? from : SimTime::max();
    for (const Trace& trace : piece) {
        from = std::max(from, trace.from());
        to = std::min(to, trace.to());
    }
    return {from, to};
}

void ChangeMerger::limitTo(SimTime from, SimTime to) {
    reached_ = from;
    limit_ = to;
}

void ChangeMerger::add(const std::vector<Trace>& piece, const Visitor& visit) {
    const TimeWindow stretch = stretchOf(piece);
    const SimTime from = std::max(stretch.from, reached_);
    const SimTime to = std::min(stretch.to, limit_);
    if (from >= to)
        return;

    bool isFirst = values_.empty();
    values_.resize(piece.size());
    std::vector<std::size_t> next;
    next.reserve(piece.size());
    for (const Trace& trace : piece)
        next.push_back(trace.countUpTo(from) - 1);

    std::vector<std::size_t> changed;
    for (SimTime now = from; now < to;) {
        SimTime later = to;
        changed.clear();
        for (std::size_t i = 0; i < piece.size(); ++i) {
            const Trace& trace = piece[i];
            if (next[i] < trace.size() && trace[next[i]].time <= now) {
                const std::int64_t value = trace[next[i]++].value;
                if (isFirst || value != values_[i])
                    changed.push_back(i);
                values_[i] = value;
            }
            if (next[i] < trace.size())
                later = std::min(later, trace[next[i]].time);
        }
        if (!changed.empty())
            visit(now, changed);
        isFirst = false;
        now = later;
    }
    reached_ = to;
}

} // namespace swordsim
