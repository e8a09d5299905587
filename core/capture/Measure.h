#pragma once

#include "core/capture/TimeWindow.h"
#include "core/capture/Trace.h"

namespace swordsim {

struct Measurement {
    double hz = 0;
    double duty = 0;     ///< The share of a period that is high.
    bool regular = true; ///< Most of the measured periods agree.
};

/// Measures the last few periods of a one-bit signal up to the end of `window`, even if they began before it. Nothing
/// if the signal has no whole period, or had stopped before the window.
std::optional<Measurement> measure(const Trace& trace, TimeWindow window);

struct Note {
    std::string name; ///< Such as "C♯5". A4 is 440 Hz.
    int cents = 0;
};

/// The nearest note of the equal-tempered scale; nothing for a pitch that cannot be heard.
std::optional<Note> noteOf(double hz);

} // namespace swordsim
