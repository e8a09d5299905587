#include "core/board/SyncLock.h"

namespace swordsim {

bool SyncInput::onEdge(SimTime when) {
    constexpr SimTime longestPeriod = std::chrono::milliseconds(50);
    const SimTime level = when - lastEdge_;
    const bool endsPulse = level < lastLevel_;
    if (endsPulse) {
        if (!pulsed() || lastEdge_ - pulseStart_ > longestPeriod)
            firstPulse_ = lastEdge_;
        period_ = pulsed() ? lastEdge_ - pulseStart_ : SimTime(0);
        pulseStart_ = lastEdge_;
        pulseLength_ = level;
    }
    lastLevel_ = level;
    lastEdge_ = when;
    return endsPulse;
}

SimTime SyncInput::period(SimTime now) const {
    return pulsed() && now - pulseStart_ <= 3 * period_ ? period_ : SimTime(0);
}

MonitorStatus SyncLock::status(SimTime now, Clock clock) const {
    MonitorStatus status{.hsHz = horizontal.hz(now), .vsHz = vertical.hz(now)};
    status.pulsingSince = status.hsHz == 0 ? vertical.firstPulse() : horizontal.firstPulse();
    if (status.hsHz == 0)
        return status;
    status.timing = {.lineHz = status.hsHz,
                     .linesPerFrame = status.vsHz == 0 ? 0 : status.hsHz / status.vsHz,
                     .hsShare = seconds(horizontal.pulseLength()) * status.hsHz,
                     .vsLines = seconds(vertical.pulseLength()) * status.hsHz,
                     .clocksPerLine = static_cast<double>(clock.hz()) / status.hsHz};
    if (status.vsHz == 0)
        return status;
    const VideoMode* locked = lockedMode(status.timing);
    status.state = locked ? MonitorStatus::State::Locked : MonitorStatus::State::OutOfRange;
    status.mode = locked ? locked : &likeliestMode(status.timing);
    return status;
}

} // namespace swordsim
