#pragma once

#include "core/capture/Trigger.h"

namespace swordsim {

/// Decides which stretch of time the analyzer shows.
class Timebase {
public:
    enum class State { Rolling, Triggered, Waiting, Held };

    static constexpr SimTime longestSpan = std::chrono::minutes(10); ///< Unless a longer one is asked for.
    /// The share of the window that lies before the trigger.
    static constexpr double preTrigger = 0.1;

    explicit Timebase(SimTime shortest = std::chrono::nanoseconds(10), SimTime longest = longestSpan)
        : shortestSpan_(shortest), longestSpan_(longest) {}

    TimeWindow window() const { return {from_, from_ + span_}; }
    State state() const { return state_; }
    /// What times are counted from: the sweep's trigger, or else the moment at which it last rolled.
    SimTime origin() const { return origin_; }
    bool originIsTrigger() const { return originIsTrigger_; }
    const Trigger& trigger() const { return trigger_; }

    /// Takes effect at resume().
    void setTrigger(Trigger trigger) { trigger_ = std::move(trigger); }
    /// Follows the present again. A single trigger is armed at `now`.
    void resume(SimTime now);
    void hold() { state_ = State::Held; }
    /// Shows the newest sweep, unless held. `source` is the trigger's live trace, and may be null.
    void follow(const Trace* source, SimTime now, double speed);

    /// A rolling window then stands still until the run has reached its right edge.
    void fillFromPowerOn();

    /// The moment at `anchor`, from 0 at the left to 1, stays where it is.
    void setSpan(SimTime span, double anchor);
    /// Holds the window there.
    void moveTo(SimTime from);
    /// Holds the window with the present in it, at the same place as before if it was in view.
    void reveal(SimTime now, SimTime before);
    /// Moves a held window that has left `known` back to its nearer end.
    void keepNear(TimeWindow known);

private:
    void roll(SimTime now, State state);
    void sweepFrom(SimTime trigger, State state);

    SimTime shortestSpan_;
    SimTime longestSpan_;
    SimTime span_ = std::chrono::milliseconds(20);
    SimTime from_{};
    SimTime origin_{};
    bool originIsTrigger_ = false;
    State state_ = State::Rolling;
    Trigger trigger_;
    SimTime searchedTo_{};
    std::optional<SimTime> fired_;
};

} // namespace swordsim
