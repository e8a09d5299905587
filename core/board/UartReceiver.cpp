#include "core/board/UartReceiver.h"

namespace swordsim {

std::optional<SerialByte> UartReceiver::listen(SimTime now) {
    std::optional<SerialByte> byte;
    while (nextSample_ < now) {
        heard_ |= unsigned{isHigh_} << bitsHeard_;
        const bool falseStart = (heard_ & 1) != 0;
        const bool done = ++bitsHeard_ == bitsInFrame;
        if (done && (heard_ & stopBit) != 0)
            byte = {nextSample_, static_cast<std::uint8_t>(heard_ >> 1), false};
        else if (done)
            ++lostFrames_;
        nextSample_ = falseStart || done ? never : nextSample_ + bitTime_;
    }
    return byte;
}

void UartReceiver::setLevel(SimTime when, bool isHigh) {
    if (isHigh_ && !isHigh && nextSample_ == never) {
        nextSample_ = when + bitTime_ / 2;
        bitsHeard_ = 0;
        heard_ = 0;
    }
    isHigh_ = isHigh;
}

} // namespace swordsim
