#include "core/base/Translated.h"
#include "core/board/BoardView.h"
#include "core/capture/Units.h"
#include "core/capture/decoders/Protocols.h"

#include <array>
#include <span>

namespace swordsim {
namespace {

using Tone = Annotation::Tone;

constexpr std::size_t segments = 8;
constexpr std::array segmentNames{"dp", "g", "f", "e", "d", "c", "b", "a"};

struct Shift {
    SimTime time;
    bool level;
};

/// No pin frames a word, so a pause of the clock does.
bool startsBurst(const std::vector<Shift>& shifts, std::size_t index) {
    const auto gapBefore = [&](std::size_t i) { return shifts[i].time - shifts[i - 1].time; };
    const SimTime quarter = gapBefore(index) / 4;
    return (index > 1 && quarter > gapBefore(index - 1)) ||
           (index + 1 < shifts.size() && quarter > gapBefore(index + 1));
}

struct ChainReader {
    const ChainFormat& format;
    const DecodeScope& scope;
    Decoded out;

    std::size_t length() const { return format.count * (format.isDigits ? segments : 1); }

    std::vector<float> lampsOf(std::span<const Shift> shifts) const {
        std::vector<float> lamps;
        for (std::size_t index = 0; index < shifts.size(); ++index)
            lamps.push_back(shifts[format.isDigits ? index ^ (segments - 1) : index].level != format.litByZero ? 1 : 0);
        return lamps;
    }

    /// `isOver` says that the clock has surely stopped.
    void addBurst(std::span<const Shift> burst, SimTime end, bool isOver) {
        const auto gaps = static_cast<std::int64_t>(std::max<std::size_t>(burst.size(), 2) - 1);
        const SimTime half = (burst.back().time - burst.front().time) / gaps / 2;
        const auto cells = [&](std::span<const Shift> part) {
            return TimeWindow{part.front().time - half, part.back().time + half};
        };
        if (cells(burst).to < scope.window.from || cells(burst).from > scope.window.to)
            return;
        // Surplus bits fall off the far end.
        burst = burst.last(std::min(burst.size(), length()));
        for (std::size_t index = 0; index < burst.size() && scope.shows(2 * half); ++index) {
            const std::string level = burst[index].level ? "1" : "0";
            std::string named =
                format.isDigits ? segmentNames[index % segments] : "LD" + std::to_string(length() - 1 - index);
            named += " = " + level;
            out.annotations.push_back({0, cells(burst.subspan(index, 1)), Tone::Data, {named, level}});
        }
        if (burst.size() < length()) {
            if (isOver || end - burst.back().time > 8 * half) {
                const std::string text = translated("only %1 of %2 bits", burst.size(), length());
                out.annotations.push_back({1, cells(burst), Tone::Error, {text, translated("short")}});
                return;
            }
            if (format.isDigits && scope.shows(half))
                addDigits(burst, half);
            return;
        }
        const std::vector<float> lamps = lampsOf(burst);
        const std::string shown = format.isDigits ? '"' + readDigits(lamps) + '"' : readLeds(lamps);
        out.summary = shown;
        if (!format.isDigits || !scope.shows(half)) {
            const std::string text = format.isDigits ? translated("shows %1", shown) : translated("lit: %1", shown);
            out.annotations.push_back({1, cells(burst), Tone::Data, {text, shown}});
            return;
        }
        addDigits(burst, half);
    }

    /// As many as are whole.
    void addDigits(std::span<const Shift> burst, SimTime half) {
        for (; burst.size() >= segments; burst = burst.subspan(segments)) {
            const auto digit = burst.first(segments);
            addDigit(digit, {digit.front().time - half, digit.back().time + half}, readDigits(lampsOf(digit)));
        }
    }

    void addDigit(std::span<const Shift> digit, TimeWindow when, const std::string& glyph) {
        std::uint8_t byte = 0;
        for (const Shift& shift : digit)
            byte = byte << 1 | int{shift.level};
        out.bytes.push_back(byte);
        const bool isDark = glyph == " ";
        out.annotations.push_back({1,
                                   when,
                                   isDark ? Tone::Quiet : Tone::Data,
                                   {hexText(byte) + " → " + (isDark ? translated("dark") : glyph), glyph}});
    }
};

} // namespace

Decoded decodeChain(const Trace& clock, const Trace& data, const ChainFormat& format, const DecodeScope& scope) {
    if (scope.edgesOf(clock) > DecodeScope::edgeLimit)
        return {{scope.tooDense(1)}};
    ChainReader reader{format, scope};
    const std::size_t reach = 4 * reader.length();
    const std::size_t first = std::max(clock.countUpTo(scope.window.from), reach + 1) - reach;
    const std::size_t end = std::min(clock.countUpTo(scope.window.to) + reach, clock.size());
    std::vector<Shift> shifts;
    for (std::size_t index = first; index < end; ++index) {
        const Sample edge = clock[index];
        // The level from before the edge counts: some drivers change both at once.
        const auto level = data.valueAt(edge.time - SimTime(1));
        if (edge.value != 0 && level && edge.time <= data.to())
            shifts.push_back({edge.time, *level != 0});
    }
    for (std::size_t start = 0, index = 1; index <= shifts.size(); ++index) {
        if (index == shifts.size() || startsBurst(shifts, index)) {
            reader.addBurst(std::span(shifts).subspan(start, index - start), clock.to(), index < shifts.size());
            start = index;
        }
    }
    return reader.out;
}

} // namespace swordsim
