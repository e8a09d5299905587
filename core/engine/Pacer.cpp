#include "core/engine/Pacer.h"

#include <algorithm>

namespace swordsim {
namespace {

using namespace std::chrono_literals;
using Seconds = std::chrono::duration<double>;

constexpr auto sliceOnTheWall = 4ms;
constexpr auto longestCatchUp = 250ms;
constexpr auto measuringTime = 2s;

} // namespace

void Pacer::start(WallTime wall, SimTime now, double speed) {
    speed_ = speed;
    anchor_ = {wall, now};
    recent_ = {anchor_};
}

WallTime Pacer::dueAt(SimTime time) const {
    return anchor_.wall + std::chrono::round<WallTime::duration>(Seconds(seconds(time - anchor_.time) / speed_));
}

SimTime Pacer::slice() const {
    return std::max(fromSeconds(std::min(seconds(sliceOnTheWall) * speed_, seconds(fastSlice_))), SimTime(1));
}

void Pacer::ran(SimTime from, SimTime to, WallTime began, WallTime ended) {
    if (ended - began > sliceOnTheWall)
        fastSlice_ = std::max<SimTime>(fastSlice_ / 2, 1ns);
    else if (ended - began < sliceOnTheWall / 2 && to - from >= fastSlice_)
        fastSlice_ *= 2;

    if (ended - dueAt(to) > longestCatchUp)
        anchor_ = {ended - longestCatchUp, to};
    recent_.push_back({ended, to});
    while (recent_.size() > 2 && ended - recent_[1].wall > measuringTime)
        recent_.pop_front();
}

double Pacer::measuredSpeed() const {
    if (recent_.size() < 2)
        return 0;
    return seconds(recent_.back().time - recent_.front().time) /
           Seconds(recent_.back().wall - recent_.front().wall).count();
}

} // namespace swordsim
