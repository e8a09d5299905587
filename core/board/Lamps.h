#pragma once

#include "core/board/HeldPattern.h"
#include "core/board/OnTime.h"
#include "core/board/Part.h"

namespace swordsim {

/// LEDs with a pin each, listed from left to right.
class Leds final : public CopyablePart<Leds> {
public:
    explicit Leds(const PartSpec& spec);

    std::size_t bytes() const override { return sizeof(*this) + onTime_.bytes() + changedAt_.size() * sizeof(SimTime); }
    PinWord listensTo() const override { return pins_->mask(); }
    void onOutputs(SimTime when, PinWord before, PinWord after) override;
    void describe(SimTime now, BoardView& view) const override;

private:
    const PartSpec* spec_;
    const Bus* pins_;
    OnTime onTime_;
    std::uint64_t lit_ = 0;
    std::vector<SimTime> changedAt_;
    std::uint64_t flickering_ = 0; ///< A bit for each LED whose previous level was too short for an eye to see.
};

/// Digits that share their segment pins. Anode 0 is the rightmost.
class ScannedDigits final : public CopyablePart<ScannedDigits> {
public:
    explicit ScannedDigits(const PartSpec& spec);

    std::size_t bytes() const override {
        return sizeof(*this) + selected_.bytes() + lit_.bytes() + digits_.size() * sizeof(Digit);
    }
    PinWord listensTo() const override { return anodes_->mask() | segments_->mask(); }
    void onOutputs(SimTime when, PinWord before, PinWord after) override;
    void describe(SimTime now, BoardView& view) const override;

private:
    struct Digit {
        HeldPattern pattern;
        SimTime selectedSince = never;
        SimTime middleOfLastTurn = never;

        void set(SimTime when, bool isSelected, std::uint64_t segments);
    };

    void timeScan(SimTime when, std::uint64_t selected);
    void describeStill(SimTime now, BoardView& view) const;

    const PartSpec* spec_;
    const Bus* anodes_;
    const Bus* segments_;
    bool isUsed_;
    std::uint64_t lastSelected_ = 0; ///< Pauses in which no digit is selected do not count.
    int turns_ = 0;                  ///< How often other digits were selected since `countedFrom_`.
    SimTime countedFrom_{};
    SimTime turnLength_ = never; ///< The mean time for which a digit was selected, before `countedFrom_`.
    OnTime selected_;
    OnTime lit_;
    std::vector<Digit> digits_;
};

/// LEDs or digits on a chain of 74LV164 shift registers. It has no latch, so the lamps follow it while it shifts.
class ShiftChain final : public CopyablePart<ShiftChain> {
public:
    explicit ShiftChain(const PartSpec& spec);

    std::size_t bytes() const override { return sizeof(*this) + lit_.bytes(); }
    PinWord listensTo() const override { return clock_->mask() | clear_->mask() | power_->mask(); }
    void onOutputs(SimTime when, PinWord before, PinWord after) override;
    void describe(SimTime now, BoardView& view) const override;

private:
    const PartSpec* spec_;
    const Pin* clock_;
    const Pin* clear_;
    const Pin* data_;
    const Pin* power_;
    std::size_t lampsPerItem_;
    std::uint64_t allLamps_;
    std::uint64_t active_ = 0; ///< The registers, with 1 for a level that lights the lamp. Bit 0 is the newest.
    OnTime lit_;
    HeldPattern pattern_{std::chrono::microseconds(200)};
};

} // namespace swordsim
