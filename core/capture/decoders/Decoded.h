#pragma once

#include "core/capture/TimeWindow.h"
#include "core/capture/Trace.h"

namespace swordsim {

struct Annotation {
    enum class Tone { Data, Framing, Quiet, Error };

    int row = 0;
    TimeWindow when;
    Tone tone = Tone::Data;
    std::vector<std::string> texts; ///< The longest first. The first that fits is shown.
};

/// What a decoder makes of a window. It may reach a little beyond it.
struct Decoded {
    std::vector<Annotation> annotations; ///< In time order within each row.
    std::vector<std::uint8_t> bytes;     ///< Those that came through without an error.
    std::string summary;
};

/// What is to be decoded, and how closely it is looked at.
struct DecodeScope {
    /// Beyond this many edges a decoder asks the user to zoom in, so that a redraw stays quick.
    static constexpr std::size_t edgeLimit = 20'000;

    TimeWindow window;
    SimTime pixel{};

    bool shows(SimTime length) const { return length >= 3 * pixel; }
    std::size_t edgesOf(const Trace& trace) const { return trace.countUpTo(window.to) - trace.countUpTo(window.from); }
    Annotation tooDense(int row) const;
    /// The last edge before the window that follows `quiet` without one: a safe place to start. It is 1 at the least.
    std::size_t startAfterQuiet(const Trace& trace, SimTime quiet) const;
};

/// The last few bytes in hex.
std::string lastBytesText(const std::vector<std::uint8_t>& bytes);

} // namespace swordsim
