#pragma once

#include "core/board/Part.h"
#include "core/board/SerialLog.h"

namespace swordsim {

/// The far end of the design's serial line: 8 data bits, no parity, one stop bit.
class Uart final : public CopyablePart<Uart> {
public:
    Uart(const PartSpec& spec, int baud);

    std::size_t bytes() const override { return sizeof(*this) + queue_.size() + log_.bytes(); }
    PinWord listensTo() const override { return fromDesign_->mask(); }
    void onOutputs(SimTime when, PinWord before, PinWord after) override;
    void act(SimTime now, const Action& action) override;
    SimTime nextDrive() const override { return nextBit_; }
    void drive(SimTime now, PinWord outputs, PinWord& inputs) override;
    void describe(SimTime now, BoardView& view) const override;

private:
    void sendBit();
    /// Samples the design's line, which has not changed since the last call, up to `now`.
    void listen(SimTime now);

    const Pin* toDesign_;
    const Pin* fromDesign_;
    SimTime bitTime_;
    SerialLog log_{400};

    std::string queue_;
    int bitsSent_ = 0;
    SimTime nextBit_ = never;
    bool sendingHigh_ = true;

    bool hearingHigh_ = false;
    SimTime nextSample_ = never;
    int bitsHeard_ = 0;
    unsigned heard_ = 0;
};

} // namespace swordsim
