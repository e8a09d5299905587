#include "core/base/Translated.h"
#include "core/board/VideoMode.h"
#include "core/capture/Units.h"
#include "core/capture/decoders/Protocols.h"

#include <cmath>

namespace swordsim {
namespace {

using Tone = Annotation::Tone;

constexpr std::size_t mostFrames = 100;

/// A line or a frame, from the start of its sync pulse.
struct Cycle {
    SimTime start;
    SimTime sync;
    SimTime period;
};

/// The cycles that touch `window`. One that has not ended yet is taken to be like the one before.
std::vector<Cycle> cyclesIn(const Trace& trace, TimeWindow window) {
    const std::size_t size = trace.size();
    if (size < 4)
        return {};
    const auto timeOf = [&](std::size_t index) { return trace[index].time; };
    std::size_t index = std::clamp<std::size_t>(trace.countUpTo(window.from), 3, size - 1) - 2;
    // The shorter level is the pulse.
    if (timeOf(index + 1) - timeOf(index) > timeOf(index + 2) - timeOf(index + 1))
        index = index > 1 ? index - 1 : index + 1;

    std::vector<Cycle> cycles;
    SimTime sync{};
    SimTime period = timeOf(std::min(index + 2, size - 1)) - timeOf(std::min(index + 2, size - 1) - 2);
    for (; index < size && timeOf(index) < window.to; index += 2) {
        if (index + 1 < size)
            sync = timeOf(index + 1) - timeOf(index);
        if (index + 2 < size)
            period = timeOf(index + 2) - timeOf(index);
        cycles.push_back({timeOf(index), sync, period});
    }
    return cycles;
}

bool isNear(double measured, double standard, double tolerance) {
    return std::abs(measured / standard - 1) <= tolerance;
}

/// `unit` is a pixel or a line, and `text` says a length in it. `standardUnit` is what the standard would have it be.
template <typename Text>
void addCycle(Decoded& out, int row, const Cycle& cycle, const VideoAxis& axis, double unit, double standardUnit,
              const std::string& picture, const Text& text) {
    const SimTime end = cycle.start + cycle.period;
    const auto at = [&](int units) {
        return std::clamp(cycle.start + fromSeconds(units * unit), cycle.start + cycle.sync, end);
    };
    const auto add = [&](TimeWindow when, int standard, Tone tone, const std::string& name, const char* brief) {
        const std::string measured = name + ": " + text(when.span());
        const SimTime expected = fromSeconds(standard * standardUnit);
        if (!when.empty())
            out.annotations.push_back(
                {row, when, tone, {translated("%1 (standard %2)", measured, text(expected)), measured, name, brief}});
    };
    const bool pulseFits = isNear(seconds(cycle.sync), axis.sync * unit, VideoMode::pulseTolerance);
    const bool periodFits = isNear(seconds(cycle.period), axis.total() * standardUnit, VideoMode::rateTolerance);
    const SimTime pictureEnd = at(axis.lead() + axis.visible);
    add({cycle.start, cycle.start + cycle.sync}, axis.sync, pulseFits ? Tone::Framing : Tone::Error, translated("sync"),
        "S");
    add({cycle.start + cycle.sync, at(axis.lead())}, axis.backPorch, Tone::Quiet, translated("back porch"), "BP");
    add({at(axis.lead()), pictureEnd}, axis.visible, periodFits ? Tone::Data : Tone::Error, picture, "P");
    add({pictureEnd, end}, axis.frontPorch, Tone::Quiet, translated("front porch"), "FP");
}

std::string nameOfLine(const Cycle& line, const std::vector<Cycle>& frames, const VideoMode& mode) {
    // VS may change with HS or with the start of a picture line. The middle of the line is clear of both.
    const SimTime middle = line.start + line.period / 2;
    const auto next = std::ranges::upper_bound(frames, middle, {}, &Cycle::start);
    if (next == frames.begin())
        return translated("picture");
    const std::int64_t number = (middle - std::prev(next)->start) / line.period - mode.vertical.lead();
    const bool isVisible = number >= 0 && number < mode.vertical.visible;
    return isVisible ? translated("picture row %1", number) : translated("blank row");
}

} // namespace

Decoded decodeVga(const Trace& hs, const Trace& vs, const DecodeScope& scope) {
    const SimTime last = std::min(scope.window.to, hs.to());
    const std::vector<Cycle> lastLine = cyclesIn(hs, {last, last});
    if (lastLine.empty())
        return {.summary = translated("no sync")};
    const SimTime linePeriod = lastLine.front().period;
    const double lineHz = 1 / seconds(linePeriod);
    SyncTiming timing{.lineHz = lineHz, .hsShare = seconds(lastLine.front().sync) * lineHz};
    if (const std::vector<Cycle> lastFrame = cyclesIn(vs, {last, last}); !lastFrame.empty()) {
        timing.linesPerFrame = seconds(lastFrame.front().period) * lineHz;
        timing.vsLines = seconds(lastFrame.front().sync) * lineHz;
    }
    const VideoMode& mode = likeliestMode(timing);

    Decoded out;
    const double deviation = 100 * (lineHz / mode.lineHz() - 1);
    out.summary = std::to_string(mode.horizontal.visible) + "×" + std::to_string(mode.vertical.visible) +
                  (deviation < 0 ? ", " : ", +") + fixedText(deviation, 1) + " %";
    if (scope.edgesOf(vs) > 2 * mostFrames) {
        out.annotations = {scope.tooDense(0), scope.tooDense(1)};
        return out;
    }

    const std::vector<Cycle> frames = cyclesIn(vs, scope.window);
    const auto inLines = [&](SimTime length) { return translated("%1 lines", fixedText(seconds(length) * lineHz, 0)); };
    for (const Cycle& frame : frames)
        addCycle(out, 1, frame, mode.vertical, 1 / lineHz, 1 / lineHz, translated("picture"), inLines);

    if (!scope.shows(linePeriod / 4) || scope.edgesOf(hs) > DecodeScope::edgeLimit / 10) {
        out.annotations.push_back(scope.tooDense(0));
        return out;
    }
    const auto inTime = [](SimTime length) { return timeText(length, 3); };
    for (const Cycle& line : cyclesIn(hs, scope.window)) {
        addCycle(out, 0, line, mode.horizontal, seconds(line.period) / mode.horizontal.total(), 1 / mode.pixelHz,
                 nameOfLine(line, frames, mode), inTime);
    }
    return out;
}

} // namespace swordsim
