#pragma once

#include "core/board/Part.h"

#include <array>

namespace swordsim {

/// A pin behind a low-pass filter. It finds the pitch of what gets through, be that a square wave or the changing duty
/// of a fast carrier.
class Headphones final : public CopyablePart<Headphones> {
public:
    explicit Headphones(const PartSpec& spec) : drive_(&spec.pin("drive")), enable_(&spec.pin("enable")) {}

    PinWord listensTo() const override { return drive_->mask() | enable_->mask(); }
    void onOutputs(SimTime when, PinWord before, PinWord after) override;
    void describe(SimTime now, BoardView& view) const override;

private:
    static constexpr SimTime longAgo = -std::chrono::seconds(1);

    void advance(SimTime to);
    void filter(double elapsed);
    /// Notes when the wave rises through the middle of its recent range.
    void followWave(double before, SimTime step);

    const Pin* drive_;
    const Pin* enable_;
    double level_ = 0;
    SimTime reached_ = longAgo;
    std::array<double, 4> stages_{}; ///< The last is what one hears.
    double crest_ = 0;
    double trough_ = 0;
    bool above_ = false;
    std::array<SimTime, 2> rises_{longAgo, longAgo};
};

} // namespace swordsim
