#include "core/engine/TickSearch.h"

#include "core/base/Translated.h"

#include <algorithm>

namespace swordsim {
namespace {

using namespace std::chrono_literals;

constexpr std::int64_t cyclesAtOnce = 16384;
/// A clock stands still if it has no tick in this time, nor in this many cycles of the design's own clock.
constexpr SimTime longestTickPeriod = 10s;
constexpr std::int64_t fewestCyclesToTry = 4096;
/// A longer stretch would mostly lie before the tick that is wanted.
constexpr SimTime longestStretch = 100ms;

} // namespace

TickSearch::TickSearch(const DesignPtr& design, const Timeline& timeline, DesignClock clock, int count)
    : own_(design->clock()), clock_(std::move(clock)), history_(timeline.history()),
      simulation_(design, history_.events(),
                  count < 0 ? history_.snapshotBefore(timeline.now()) : timeline.simulation().save()),
      goesBack_(count < 0), wanted_(std::max(std::abs(count), 1)), start_(own_.cyclesBefore(timeline.now())),
      reach_(static_cast<std::int64_t>(wanted_) * std::max(own_.cyclesBefore(longestTickPeriod), fewestCyclesToTry)) {
    if (goesBack_) {
        reach_ = std::min(reach_, start_ - own_.cyclesBefore(history_.begin()));
        startStretchBefore(start_ - 1);
    } else {
        last_ = start_ + reach_;
    }
}

void TickSearch::startStretchBefore(std::int64_t last) {
    if (last <= start_ - reach_)
        giveUp();
    const std::int64_t length =
        std::max(std::min(3 * (start_ - last), own_.cyclesBefore(longestStretch)), cyclesAtOnce);
    last_ = last;
    first_ = std::max(last - length, start_ - reach_);
    isWatching_ = false;
    simulation_.setCondition({});
    simulation_.restore(history_.snapshotBefore(own_.timeOfCycle(first_)));
}

std::optional<SimTime> TickSearch::advance() {
    const auto cycle = [this] { return own_.cyclesBefore(simulation_.now()); };
    if (!isWatching_ && cycle() >= first_) {
        simulation_.setCondition(clock_.tick);
        isWatching_ = true;
    }
    const SimTime end = own_.timeOfCycle(std::min(cycle() + cyclesAtOnce, isWatching_ ? last_ : first_));
    while (!simulation_.runUntil(end)) {
        ticks_.push_back(cycle());
        if (!goesBack_ && ticks_.size() == wanted_)
            return own_.timeOfCycle(cycle());
    }
    if (cycle() < last_)
        return std::nullopt;

    if (!goesBack_)
        giveUp();
    if (ticks_.size() >= wanted_)
        return own_.timeOfCycle(ticks_[ticks_.size() - wanted_]);
    wanted_ -= std::exchange(ticks_, {}).size();
    startStretchBefore(first_);
    return std::nullopt;
}

double TickSearch::progress() const {
    const std::int64_t done = goesBack_ ? start_ - last_ : own_.cyclesBefore(simulation_.now()) - start_;
    return static_cast<double>(done) / static_cast<double>(reach_);
}

void TickSearch::giveUp() const {
    const std::int64_t limit = reach_ / own_.hz();
    if (!goesBack_)
        throw Error(translated("'%1' does not tick in the next %2 seconds", clock_.name, limit));
    if (start_ - reach_ <= own_.cyclesBefore(history_.begin()))
        throw Error(translated("'%1' has no earlier tick in the history", clock_.name));
    throw Error(translated("'%1' has no earlier tick in the last %2 seconds", clock_.name, limit));
}

} // namespace swordsim
