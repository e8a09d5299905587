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
    /// Zero until there have been two pulses, and again once they stop.
    SimTime period(SimTime now) const;
    double hz(SimTime now) const { return period(now) == SimTime(0) ? 0 : 1 / seconds(period_); }

private:
    SimTime lastEdge_{};
    SimTime lastLevel_{};
    SimTime pulseStart_ = never;
    SimTime period_{};
};

/// What a monitor makes of HS and VS.
struct SyncLock {
    SyncInput horizontal;
    SyncInput vertical;

    /// The mode that the line rate alone suggests, or null.
    const VideoMode* modeOfLines(SimTime now) const;
    /// All but the count of frames and the beam.
    MonitorStatus status(SimTime now) const;
};

} // namespace swordsim
