#pragma once

#include "core/board/BoardSpec.h"

namespace swordsim {

/// A two-way pin seen as a wire: it rests at 1, and either side may pull it low.
class Line {
public:
    /// Throws Error if the pin is not two-way.
    explicit Line(const Pin& pin);

    /// Its bit among the outputs; none if the design has no port on it.
    PinWord sensed() const { return sensed_; }
    /// While the board pulls, the line reads 0 whatever the design does, so this is then false.
    bool designPulls(PinWord outputs, PinWord inputs) const { return (~outputs & sensed_) != 0 && !boardPulls(inputs); }
    bool boardPulls(PinWord inputs) const { return (inputs & driven_) == 0; }
    void pull(PinWord& inputs, bool low) const { inputs = low ? inputs & ~driven_ : inputs | driven_; }

private:
    PinWord driven_;
    PinWord sensed_;
};

} // namespace swordsim
