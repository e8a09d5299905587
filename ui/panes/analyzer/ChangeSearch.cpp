#include "ui/panes/analyzer/ChangeSearch.h"

#include "core/capture/ChangeMerger.h"
#include "core/capture/Trigger.h"
#include "core/engine/Replay.h"

namespace swordsim {
namespace {

/// The first or the last change within `window`, by a replay.
std::optional<SimTime> replayedChange(const View& view, const std::string& source, TimeWindow window,
                                      TimeDirection direction, const std::stop_token& stop) {
    std::optional<SimTime> found;
    ChangeMerger merger;
    bool isStart = true;
    const auto note = [&](SimTime time, const std::vector<std::size_t>&) {
        const bool isChange = !std::exchange(isStart, false) && window.contains(time);
        if (isChange && (!found || direction == TimeDirection::Earlier))
            found = time;
    };
    // One clock more gives the value before a change at the very start of the window.
    const SimTime from = window.from - view.design->clock().period();
    merger.limitTo(from, window.to);
    replay(view.design, view.history, {source}, from, window.to, [&](const std::vector<Trace>& piece) {
        merger.add(piece, note);
        return !stop.stop_requested() && !(found && direction == TimeDirection::Later);
    });
    return found;
}

} // namespace

std::optional<SimTime> changeIn(const Trace& trace, SimTime time, TimeDirection direction) {
    const Trigger anyChange{.kind = Trigger::Kind::Change};
    return direction == TimeDirection::Later ? anyChange.firstIn(trace, {time, trace.to()})
                                             : anyChange.lastIn(trace, {trace.from(), time});
}

std::optional<SimTime> findChange(const View& view, const std::string& source, TimeDirection direction,
                                  const std::stop_token& stop) {
    if (direction == TimeDirection::Later)
        return replayedChange(view, source, {view.now, view.history.end()}, direction, stop);

    const Clock clock = view.design->clock();
    SimTime end = clock.timeOfCycle(std::max<std::int64_t>(clock.cyclesBefore(view.now) - 1, 0));
    if (const auto live = view.channels.find(source); live != view.channels.end() && !live->second.empty()) {
        if (const std::optional<SimTime> change = changeIn(live->second, end, direction))
            return *change >= view.history.begin() ? change : std::nullopt;
        end = std::min(end, live->second.from() + SimTime(1));
    }
    // Stretches that grow find a near change soon, and a far one without much more work than one replay.
    for (SimTime span = std::chrono::milliseconds(1); end > view.history.begin() && !stop.stop_requested(); span *= 4) {
        const TimeWindow stretch{std::max(end - span, view.history.begin()), end};
        if (const std::optional<SimTime> change = replayedChange(view, source, stretch, direction, stop))
            return change;
        end = stretch.from;
    }
    return std::nullopt;
}

} // namespace swordsim
