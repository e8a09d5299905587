#include "core/capture/Reduce.h"

namespace swordsim {
namespace {

void appendSteady(std::vector<Run>& runs, TimeWindow when, std::int64_t value) {
    if (!runs.empty() && !runs.back().busy() && runs.back().when.to == when.from && runs.back().low == value)
        runs.back().when.to = when.to;
    else
        runs.push_back({when, value, value});
}

/// `gather(first, end)` makes a run of the change `first` and those that go with it, all before `end`.
template <typename Gather>
void appendRuns(std::vector<Run>& runs, const Trace& trace, TimeWindow window, const Gather& gather) {
    std::size_t next = trace.countUpTo(window.from);
    if (window.empty() || next == 0)
        return;
    const std::size_t end = trace.countUpTo(window.to - SimTime(1));
    SimTime start = window.from;
    while (next < end) {
        const Run run = gather(next, end);
        appendSteady(runs, {start, run.when.from}, trace[next - 1].value);
        if (run.changes > 1)
            runs.push_back(run);
        start = run.when.to;
        next += run.changes;
    }
    appendSteady(runs, {start, window.to}, trace[next - 1].value);
}

} // namespace

void appendBands(std::vector<Run>& runs, const Trace& trace, TimeWindow window, SimTime gap) {
    appendRuns(runs, trace, window, [&](std::size_t first, std::size_t end) {
        std::size_t last = first;
        while (last + 1 < end && trace[last + 1].time - trace[last].time <= gap)
            last = std::min(end, trace.countUpTo(trace[last].time + gap)) - 1;
        return Run{.when = {trace[first].time, trace[last].time}, .changes = last - first + 1};
    });
}

void appendEnvelope(std::vector<Run>& runs, const Trace& trace, TimeWindow window, SimTime gap) {
    appendRuns(runs, trace, window, [&](std::size_t first, std::size_t end) {
        const Sample start = trace[first];
        const std::size_t after = std::min(end, trace.countUpTo(start.time + gap));
        Run run{{start.time, trace[after - 1].time}, start.value, start.value, after - first};
        for (std::size_t index = first + 1; index < after; ++index) {
            const std::int64_t value = trace[index].value;
            run.low = std::min(run.low, value);
            run.high = std::max(run.high, value);
        }
        return run;
    });
}

std::optional<SimTime> nearestEdge(const std::vector<Run>& runs, SimTime time, SimTime reach) {
    std::optional<SimTime> nearest;
    for (std::size_t index = 1; index < runs.size(); ++index) {
        const SimTime edge = runs[index].when.from;
        if (runs[index - 1].when.to == edge && std::chrono::abs(edge - time) <= reach) {
            nearest = edge;
            reach = std::chrono::abs(edge - time);
        }
    }
    return nearest;
}

} // namespace swordsim
