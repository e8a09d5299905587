#include "core/capture/decoders/Decoded.h"

#include "core/base/Translated.h"
#include "core/capture/Units.h"

#include <span>

namespace swordsim {

Annotation DecodeScope::tooDense(int row) const {
    return {row, window, Annotation::Tone::Quiet, {translated("zoom in to decode")}};
}

std::size_t DecodeScope::startAfterQuiet(const Trace& trace, SimTime quiet) const {
    const std::size_t before = trace.countUpTo(window.from);
    std::size_t index = std::max<std::size_t>(before, 2) - 1;
    while (index > 1 && before - index < edgeLimit && trace[index].time - trace[index - 1].time < quiet)
        --index;
    return index;
}

std::string lastBytesText(const std::vector<std::uint8_t>& bytes) {
    constexpr std::size_t shown = 6;
    std::string text = bytes.size() > shown ? "…" : "";
    for (const std::uint8_t byte : std::span(bytes).last(std::min(bytes.size(), shown)))
        text += (text.empty() ? "" : " ") + hexText(byte);
    return text;
}

} // namespace swordsim
