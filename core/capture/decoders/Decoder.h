#pragma once

#include "core/board/BoardSpec.h"
#include "core/capture/Trigger.h"
#include "core/capture/decoders/Decoded.h"

#include <functional>

namespace swordsim {

/// A protocol on the pins of one part of a board.
struct Decoder {
    /// The longest that a decoder looks back to find its footing: two frames and a bit.
    static constexpr SimTime context = std::chrono::milliseconds(40);

    std::string title;                ///< In English, as a lesson names it.
    std::string label;                ///< The title in the user's language.
    std::vector<std::string> rows;    ///< Their labels.
    std::vector<std::string> sources; ///< The pins, as expressions.
    bool isBound = false;             ///< The design uses the pins.
    /// A first view of it. The trigger is on the first pin.
    SimTime span{};
    /// Where the design sets the rate: once that is known, the view is fitted to this many periods of the first pin.
    int periods = 0;
    Trigger::Kind edge = Trigger::Kind::Falling;
    Trigger::Mode mode = Trigger::Mode::Normal;
    /// Takes one trace for each source.
    std::function<Decoded(const std::vector<const Trace*>&, const DecodeScope&)> decode;
};

std::vector<Decoder> decodersOf(const BoardSpec& board, int baud);

} // namespace swordsim
