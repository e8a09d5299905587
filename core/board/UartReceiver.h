#pragma once

#include "core/board/BoardView.h"

namespace swordsim {

/// Reads bytes from a serial line at one rate, by sampling the middle of each bit.
class UartReceiver {
public:
    static constexpr int bitsInFrame = 10;
    static constexpr unsigned stopBit = 1U << 9;

    UartReceiver(int baud, bool isHigh) : bitTime_(Clock(baud).period()), isHigh_(isHigh) {}

    /// Samples the line, which has not changed since the last call, up to `now`. Gives the byte that this completes.
    std::optional<SerialByte> listen(SimTime now);
    /// listen() must have been called for the same moment.
    void setLevel(SimTime when, bool isHigh);

    bool isHigh() const { return isHigh_; }
    /// How many frames had no stop bit.
    int lostFrames() const { return lostFrames_; }

private:
    SimTime bitTime_;
    bool isHigh_;
    SimTime nextSample_ = never;
    int bitsHeard_ = 0;
    unsigned heard_ = 0;
    int lostFrames_ = 0;
};

} // namespace swordsim
