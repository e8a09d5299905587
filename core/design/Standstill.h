#pragma once

#include "core/board/BoardView.h"
#include "core/design/Design.h"

namespace swordsim {

/// Why an output pin will keep its level until the user does something.
struct Standstill {
    enum class Cause {
        NoCounter, ///< No counter that is running or could run leads to the pin.
        Reset,     ///< The counters behind it are given the same value on every clock.
        NoClock,
        Disabled ///< They have a clock, but keep their values.
    };

    Cause cause = Cause::NoCounter;
    std::vector<std::string> counters;
    /// The switches, buttons and keys of which any one would start the counters, if it were moved.
    std::vector<std::string> controls;
};

/// Empty unless the circuit proves that the pin cannot change while the inputs stay as they are.
std::optional<Standstill> whyStandsStill(const Design& design, const Pin& pin, const BoardView& board,
                                         const StateView& state);

} // namespace swordsim
