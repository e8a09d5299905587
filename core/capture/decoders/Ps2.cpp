#include "core/base/Translated.h"
#include "core/board/ScanCodes.h"
#include "core/capture/Units.h"
#include "core/capture/decoders/Protocols.h"

#include <bit>
#include <utility>

namespace swordsim {
namespace {

using namespace std::chrono_literals;
using Tone = Annotation::Tone;

constexpr std::size_t ps2FrameBits = 11;
constexpr SimTime usualBit = 80us;
constexpr SimTime longestBit = 200us;
constexpr SimTime gapBetweenKeys = 3ms;

class Ps2Reader {
public:
    Ps2Reader(const DecodeScope& scope, Decoded& out) : scope_(scope), out_(out) {}

    bool isInFrame() const { return !falls_.empty(); }

    void onFallingEdge(SimTime time, bool data) {
        if (isInFrame() && time - falls_.back() > longestBit)
            endFrame(time);
        frame_ |= unsigned{data} << falls_.size();
        falls_.push_back(time);
        if (falls_.size() == ps2FrameBits)
            endFrame(time);
    }

    void endFrame(SimTime now) {
        const auto count = static_cast<int>(falls_.size());
        const SimTime bit = count > 1 ? (falls_.back() - falls_.front()) / (count - 1) : usualBit;
        const TimeWindow when{falls_.front() - bit / 4, falls_.back() + bit * 3 / 4};
        if (scope_.shows(bit)) {
            for (int index = 0; index < count; ++index)
                addBit(index, {falls_[index] - bit / 4, falls_[index] + bit * 3 / 4});
        }
        if (falls_.size() == ps2FrameBits)
            addByte(when);
        else if (now - falls_.back() > longestBit)
            out_.annotations.push_back(
                {1, when, Tone::Error, {translated("only %1 of %2 bits", count, ps2FrameBits), translated("short")}});
        falls_.clear();
        frame_ = 0;
    }

private:
    bool bit(int index) const { return (frame_ >> index & 1) != 0; }
    bool parityIsOdd() const { return std::popcount(frame_ >> 1 & 0x1FF) % 2 == 1; }

    void addBit(int index, TimeWindow when) {
        const std::string level = bit(index) ? "1" : "0";
        const auto add = [&](bool isRight, const std::string& name, const char* letter) {
            out_.annotations.push_back(
                {0, when, isRight ? Tone::Framing : Tone::Error, {name + " " + level, name, letter}});
        };
        if (index == 0)
            add(!bit(0), translated("start"), "S");
        else if (index == 9)
            add(parityIsOdd(), translated("parity"), "P");
        else if (index == 10)
            add(bit(10), translated("stop"), "E");
        else
            out_.annotations.push_back({0, when, Tone::Data, {"D" + std::to_string(index - 1) + " = " + level, level}});
    }

    void addByte(TimeWindow when) {
        const auto byte = static_cast<std::uint8_t>(frame_ >> 1);
        const std::string hex = hexText(byte);
        const auto add = [&](Tone tone, const std::string& meaning, const std::string& brief) {
            out_.annotations.push_back({1, when, tone, {hex + ": " + meaning, brief, hex}});
        };
        const bool extended = std::exchange(extended_, false);
        const bool released = std::exchange(released_, false);
        if (bit(0) || !bit(10))
            return add(Tone::Error, translated("framing error"), translated("framing"));
        if (!parityIsOdd())
            return add(Tone::Error, translated("parity error"), translated("parity"));
        out_.bytes.push_back(byte);
        if (byte == extendedPrefix || byte == releasePrefix) {
            extended_ = extended || byte == extendedPrefix;
            released_ = released || byte == releasePrefix;
            return add(Tone::Framing, byte == extendedPrefix ? translated("extended") : translated("release"), hex);
        }
        const ScanCode* key = findKey(byte, extended);
        const std::string name = key ? std::string(key->name) : translated("unknown key");
        if (released)
            add(Tone::Data, translated("%1 released", name), name + " ↑");
        else
            add(Tone::Data, translated("%1 pressed", name), name + " ↓");
    }

    const DecodeScope& scope_;
    Decoded& out_;
    std::vector<SimTime> falls_;
    unsigned frame_ = 0;
    bool extended_ = false;
    bool released_ = false;
};

} // namespace

Decoded decodePs2(const Trace& clock, const Trace& data, const DecodeScope& scope) {
    if (scope.edgesOf(clock) > DecodeScope::edgeLimit)
        return {{scope.tooDense(1)}};
    Decoded out;
    Ps2Reader reader(scope, out);
    const SimTime end =
        std::min({clock.to(), data.to(), scope.window.to + static_cast<int>(ps2FrameBits) * longestBit});
    for (std::size_t index = scope.startAfterQuiet(clock, gapBetweenKeys); index < clock.size(); ++index) {
        const Sample edge = clock[index];
        if (edge.time >= end || (edge.time >= scope.window.to && !reader.isInFrame()))
            break;
        if (const auto level = data.valueAt(edge.time); level && edge.value == 0)
            reader.onFallingEdge(edge.time, *level != 0);
    }
    if (reader.isInFrame())
        reader.endFrame(end);
    out.summary = lastBytesText(out.bytes);
    return out;
}

} // namespace swordsim
