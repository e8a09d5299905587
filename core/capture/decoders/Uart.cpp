#include "core/base/Translated.h"
#include "core/capture/Units.h"
#include "core/capture/decoders/Protocols.h"

namespace swordsim {
namespace {

using Tone = Annotation::Tone;

constexpr int uartFrameBits = 10;

Annotation bitAnnotation(int index, bool high, TimeWindow when) {
    const std::string level = high ? "1" : "0";
    if (index == 0)
        return {0, when, Tone::Framing, {translated("start"), "S"}};
    if (index == uartFrameBits - 1)
        return {0, when, high ? Tone::Framing : Tone::Error, {translated("stop"), "E"}};
    return {0, when, Tone::Data, {"D" + std::to_string(index - 1) + " = " + level, level}};
}

/// Reads each bit in its middle, and says when it read the last.
SimTime readFrame(const Trace& line, SimTime start, SimTime bit, const DecodeScope& scope, Decoded& out) {
    unsigned frame = 0;
    SimTime middle{};
    for (int index = 0; index < uartFrameBits; ++index) {
        const TimeWindow cell{start + index * bit, start + (index + 1) * bit};
        middle = cell.from + bit / 2;
        const bool high = line.valueAt(middle) != 0;
        if (middle >= line.to())
            return middle;
        if (index == 0 && high) {
            out.annotations.push_back(
                {1, {start, middle}, Tone::Error, {translated("too short for a start bit"), translated("glitch")}});
            return middle;
        }
        frame |= unsigned{high} << index;
        if (scope.shows(bit))
            out.annotations.push_back(bitAnnotation(index, high, cell));
    }
    const auto byte = static_cast<std::uint8_t>(frame >> 1);
    const std::string hex = hexText(byte);
    const TimeWindow when{start, start + uartFrameBits * bit};
    if (frame >> (uartFrameBits - 1) == 0) {
        out.annotations.push_back({1, when, Tone::Error, {translated("%1: no stop bit", hex), hex}});
    } else {
        const bool isPrintable = byte >= ' ' && byte <= '~';
        out.annotations.push_back(
            {1, when, Tone::Data, {isPrintable ? hex + " '" + static_cast<char>(byte) + "'" : hex, hex}});
        out.bytes.push_back(byte);
    }
    return middle;
}

} // namespace

Decoded decodeUart(const Trace& line, int baud, const DecodeScope& scope) {
    if (scope.edgesOf(line) > DecodeScope::edgeLimit)
        return {{scope.tooDense(1)}};
    Decoded out;
    const SimTime bit = Clock(baud).period();
    std::size_t index = scope.startAfterQuiet(line, uartFrameBits * bit);
    while (index < line.size() && line[index].time < scope.window.to) {
        const Sample edge = line[index];
        index = edge.value != 0 ? index + 1 : line.countUpTo(readFrame(line, edge.time, bit, scope, out));
    }
    out.summary = lastBytesText(out.bytes);
    return out;
}

} // namespace swordsim
