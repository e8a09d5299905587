#pragma once

#include "core/capture/Thinner.h"

namespace swordsim {

/// A stretch of a trace that belongs to someone else.
struct Piece {
    const Trace* trace = nullptr;
    TimeWindow when;
    SimTime blur{}; ///< The bucket of a thinned stretch; zero if it is exact.

    bool isExact() const { return blur == SimTime(0); }
};

Piece wholeOf(const Trace& trace);
/// Adds the waveform's exact stretch and its thinned one.
void appendPieces(std::vector<Piece>& pieces, const Waveform& waveform);

/// How a window is best drawn from what is at hand.
struct Coverage {
    std::vector<Piece> pieces;       ///< In time order.
    std::vector<TimeWindow> unknown; ///< What no piece shows.
    TimeWindow wanted;               ///< Holds all that is unknown or more blurred than a pixel.
};

/// Of equally sharp pieces, the first counts.
Coverage cover(std::vector<Piece> available, TimeWindow window, SimTime pixel);

} // namespace swordsim
