#pragma once

#include "core/board/Part.h"

#include <array>

namespace swordsim {

/// A passive buzzer: it sounds at the rate at which its pin toggles.
class Buzzer final : public CopyablePart<Buzzer> {
public:
    explicit Buzzer(const PartSpec& spec) : pin_(&spec.pin("drive")) {}

    PinWord listensTo() const override { return pin_->mask(); }

    void onOutputs(SimTime when, PinWord before, PinWord after) override {
        if (pin_->level(before) != pin_->level(after))
            edges_ = {edges_[1], edges_[2], when};
    }

    void describe(SimTime now, BoardView& view) const override {
        const SimTime period = edges_[2] - edges_[0];
        if (period > SimTime(0) && period <= longestAudible && now - edges_[2] <= period)
            view.buzzerHz = 1 / seconds(period);
    }

private:
    static constexpr SimTime longestAudible = std::chrono::milliseconds(50);
    static constexpr SimTime longAgo = -std::chrono::seconds(1);

    const Pin* pin_;
    std::array<SimTime, 3> edges_{longAgo, longAgo, longAgo};
};

} // namespace swordsim
