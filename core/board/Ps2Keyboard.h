#pragma once

#include "core/board/Part.h"
#include "core/board/ScanCodes.h"
#include "core/board/SerialLog.h"

namespace swordsim {

/// A keyboard that sends scan-code set 2 with a 12.5 kHz clock. Frames queue up, so even the shortest tap is sent
/// whole.
class Ps2Keyboard final : public CopyablePart<Ps2Keyboard> {
public:
    explicit Ps2Keyboard(const PartSpec& spec) : clock_(&spec.pin("clock")), data_(&spec.pin("data")) {}

    std::size_t bytes() const override { return sizeof(*this) + queue_.size() + log_.bytes(); }
    void act(SimTime now, const Action& action) override;
    SimTime nextDrive() const override { return std::min(nextStep_, nextRepeat_); }
    void drive(SimTime now, PinWord outputs, PinWord& inputs) override;
    void describe(SimTime now, BoardView& view) const override;

private:
    void send(SimTime now, const ScanCode& key, bool released);
    void step();

    const Pin* clock_;
    const Pin* data_;
    std::vector<const ScanCode*> held_; ///< Only the last repeats.
    SimTime nextRepeat_ = never;
    std::vector<std::uint8_t> queue_; ///< The first is on the wire.
    int quarter_ = 0;                 ///< Of a bit, counted from the start of the frame.
    SimTime nextStep_ = never;
    bool clockHigh_ = true;
    bool dataHigh_ = true;
    SerialLog log_{24};
};

} // namespace swordsim
