#include "core/causes/Changes.h"

#include "core/base/Translated.h"
#include "core/causes/Parts.h"
#include "core/engine/Replay.h"
#include "core/engine/Simulation.h"

namespace swordsim {

Expression expressionToExplain(const Design& design, const std::string& source) {
    const std::optional<Place> large = Expression::parseLarge(source, design.catalog());
    return large && !large->isMemory() ? Expression(*large) : design.expression(source);
}

Changes::Changes(DesignPtr design, History history, const std::string& source, std::stop_token stop)
    : design_(std::move(design)), history_(std::move(history)), stop_(std::move(stop)) {
    const Expression expression = expressionToExplain(*design_, source);
    if (design_->isClock(expression))
        throw Error(translated("'%1' is the board's clock, which changes by itself", source));
    sources_ = causes::narrowSourcesOf(source, expression.type());
}

SimTime Changes::earliest() const {
    return history_.snapshotBefore(SimTime(0)).time;
}

void Changes::forEach(SimTime from, SimTime to, const std::function<bool(SimTime)>& visit) const {
    std::vector<std::optional<std::int64_t>> values(sources_.size());
    replay(design_, history_, sources_, from, to, [&](const std::vector<Trace>& piece) {
        std::vector<SimTime> moments;
        for (std::size_t source = 0; source < piece.size(); ++source)
            for (std::size_t index = 0; index < piece[source].size(); ++index) {
                const Sample sample = piece[source][index];
                const std::optional<std::int64_t> previous = std::exchange(values[source], sample.value);
                if (previous && *previous != sample.value)
                    moments.push_back(sample.time);
            }
        std::ranges::sort(moments);
        return std::ranges::all_of(moments, visit) && !stop_.stop_requested();
    });
}

// The search goes backwards in stretches of time that get longer and longer, since the last change is mostly recent.
std::optional<SimTime> Changes::last(SimTime from, SimTime to) const {
    constexpr SimTime longestStretch = std::chrono::seconds(1);
    const SimTime period = design_->clock().period();
    from = std::max(from, earliest());
    std::optional<SimTime> found;
    SimTime end = to;
    for (SimTime length = 1000 * period; !found && !stop_.stop_requested();
         length = std::min(4 * length, longestStretch)) {
        // Each stretch runs from a saved state anyway, so all but the first begin with one.
        const SimTime start = std::max(from, end == to ? end - length : history_.snapshotBefore(end - length).time);
        // A change at the very start of a stretch cannot be seen in it, so they overlap.
        forEach(start, std::min(end + period, to), [&](SimTime moment) {
            if (moment <= to)
                found = moment;
            return true;
        });
        if (start == from)
            break;
        end = start;
        if (onProgress)
            onProgress(end);
    }
    return found;
}

std::optional<SimTime> Changes::likelyLast(SimTime time) const {
    Simulation simulation(design_, history_.events(), history_.snapshotBefore(time));
    const auto valuesAt = [&](SimTime moment) {
        simulation.restore(history_.snapshotBefore(moment));
        const StateView state = simulation.state();
        std::vector<std::int64_t> values;
        for (const std::string& source : sources_)
            values.push_back(design_->expression(source).evaluate(state));
        return values;
    };
    const std::vector<std::int64_t> present = valuesAt(time);
    SimTime same = history_.snapshotBefore(time).time;
    SimTime other = same;
    for (SimTime step = std::chrono::milliseconds(20); valuesAt(other) == present; step += step / 2) {
        if (other <= earliest() || stop_.stop_requested())
            return std::nullopt;
        same = other;
        other = history_.snapshotBefore(same - step).time;
    }
    // A binary search narrows the two moments down to neighbouring saved states.
    for (;;) {
        const SimTime middle = history_.snapshotBefore((other + same) / 2).time;
        if (middle <= other)
            break;
        if (valuesAt(middle) == present)
            same = middle;
        else
            other = middle;
    }
    return last(other, same);
}

std::optional<SimTime> Changes::firstAfter(SimTime time) const {
    std::optional<SimTime> found;
    forEach(time - design_->clock().period(), history_.end(), [&](SimTime moment) {
        if (moment >= time)
            found = moment;
        return !found;
    });
    return found;
}

std::vector<SimTime> Changes::all(SimTime gap) const {
    std::vector<SimTime> moments;
    forEach(earliest(), history_.end(), [&](SimTime moment) {
        if (moments.empty() || moment - moments.back() > gap)
            moments.push_back(moment);
        return true;
    });
    return moments;
}

} // namespace swordsim
