#pragma once

#include "core/board/Frame.h"

namespace swordsim {

/// Finds the pulses on a sync line of either polarity: the shorter of the two levels is the pulse.
class SyncInput {
public:
    /// True if this edge ended a pulse.
    bool onEdge(SimTime when);

    bool pulsed() const { return pulseStart_ != never; }
    SimTime pulseStart() const { return pulseStart_; }
    /// The first pulse since the line last stood still.
    SimTime firstPulse() const { return firstPulse_; }
    SimTime pulseLength() const { return pulseLength_; }
    /// Zero until there have been two pulses, and again once they stop.
    SimTime period(SimTime now) const;
    double hz(SimTime now) const { return period(now) == SimTime(0) ? 0 : 1 / seconds(period_); }

private:
    SimTime lastEdge_{};
    SimTime lastLevel_{};
    SimTime pulseStart_ = never;
    SimTime firstPulse_{};
    SimTime pulseLength_{};
    SimTime period_{};
};

/// What a monitor makes of HS and VS.
struct SyncLock {
    SyncInput horizontal;
    SyncInput vertical;

    /// From the last VS pulse to the last HS pulse. It is rounded, because designs move VS on at the start of the
    /// picture, of the front porch or of the HS pulse.
    std::int64_t linesSinceVs(SimTime line) const {
        return (horizontal.pulseStart() - vertical.pulseStart() + line / 2) / line;
    }
    /// What follows from the two lines alone. `clock` is the design's.
    MonitorStatus status(SimTime now, Clock clock) const;
};

} // namespace swordsim
