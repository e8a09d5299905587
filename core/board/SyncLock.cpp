#include "core/board/SyncLock.h"

#include <cmath>

namespace swordsim {
namespace {

bool closeEnough(double hz, double standardHz) {
    return std::abs(hz / standardHz - 1) <= VideoMode::rateTolerance;
}

} // namespace

bool SyncInput::onEdge(SimTime when) {
    const SimTime level = when - lastEdge_;
    const bool endsPulse = level < lastLevel_;
    if (endsPulse) {
        period_ = pulsed() ? lastEdge_ - pulseStart_ : SimTime(0);
        pulseStart_ = lastEdge_;
    }
    lastLevel_ = level;
    lastEdge_ = when;
    return endsPulse;
}

SimTime SyncInput::period(SimTime now) const {
    return pulsed() && now - pulseStart_ <= 3 * period_ ? period_ : SimTime(0);
}

const VideoMode* SyncLock::modeOfLines(SimTime now) const {
    const double hz = horizontal.hz(now);
    const VideoMode& mode = nearestMode(hz);
    return closeEnough(hz, mode.lineHz()) ? &mode : nullptr;
}

MonitorStatus SyncLock::status(SimTime now) const {
    MonitorStatus status{.hsHz = horizontal.hz(now), .vsHz = vertical.hz(now)};
    if (status.hsHz == 0 || status.vsHz == 0)
        return status;
    status.mode = &nearestMode(status.hsHz);
    const bool fits = modeOfLines(now) && closeEnough(status.vsHz, status.mode->frameHz());
    status.state = fits ? MonitorStatus::State::Locked : MonitorStatus::State::OutOfRange;
    if (!fits) {
        // With a wrong pixel clock, the number of lines still tells which mode was meant.
        for (const VideoMode& mode : videoModes())
            if (std::abs(status.hsHz / status.vsHz - mode.vertical.total()) < 3)
                status.mode = &mode;
    }
    return status;
}

} // namespace swordsim
