#pragma once

#include "core/base/SimTime.h"

#include <deque>

namespace swordsim {

using WallTime = std::chrono::steady_clock::time_point;

/// Keeps simulated time in step with the wall clock, and measures how well that goes.
class Pacer {
public:
    void start(WallTime wall, SimTime now, double speed);
    /// When `time` is due. Time that was lost more than a moment ago is not made up for.
    WallTime dueAt(SimTime time) const;
    /// How much to run at once, so that commands wait only a few milliseconds.
    SimTime slice() const;
    /// How much to run at once at full speed, as in a seek.
    SimTime fastSlice() const { return fastSlice_; }
    void ran(SimTime from, SimTime to, WallTime began, WallTime ended);
    double wantedSpeed() const { return speed_; }
    double measuredSpeed() const;

private:
    struct Mark {
        WallTime wall;
        SimTime time;
    };

    double speed_ = 1;
    Mark anchor_;
    std::deque<Mark> recent_;
    SimTime fastSlice_ = std::chrono::microseconds(1);
};

} // namespace swordsim
