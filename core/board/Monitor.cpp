#include "core/board/Monitor.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <utility>

namespace swordsim {
namespace {

constexpr std::uint32_t black = 0xFF000000;

std::vector<std::uint32_t> colourTable(const PartSpec& spec) {
    const std::array channels{&spec.bus("red"), &spec.bus("green"), &spec.bus("blue")};
    std::vector<std::uint32_t> table(
        std::bit_ceil((channels[0]->mask() | channels[1]->mask() | channels[2]->mask()) + 1));
    for (std::size_t word = 0; word < table.size(); ++word) {
        std::uint32_t rgb = 0;
        for (const Bus* channel : channels)
            rgb = rgb << 8 | channel->active(word) * 255 / ((1U << channel->size()) - 1);
        table[word] = black | rgb;
    }
    return table;
}

} // namespace

Monitor::Monitor(const PartSpec* spec, Clock clock) : clock_(clock) {
    if (!spec)
        return;
    hs_ = spec->pin("hs").mask();
    vs_ = spec->pin("vs").mask();
    rgbOfColour_ = colourTable(*spec);
}

void Monitor::onOutputs(SimTime when, PinWord changed, const ColourRun& run) {
    paint(when, run);
    if ((changed & vs_) != 0 && timing_.sync.vertical.onEdge(when))
        startFrame(when);
    if ((changed & hs_) != 0 && timing_.sync.horizontal.onEdge(when))
        startLine(when);
}

void Monitor::startFrame(SimTime now) {
    const SimTime shortestFrame = 100 * timing_.sync.horizontal.period(now);
    const SimTime frame = timing_.sync.vertical.period(now);
    // A miswired VS may pulse a million times a second, and looking for a mode each time would stall the run.
    const bool isTooFast = frame != SimTime(0) && frame < shortestFrame;
    const MonitorStatus status = isTooFast ? MonitorStatus() : timing_.sync.status(now, clock_);
    const bool isLocked = status.state == MonitorStatus::State::Locked;
    if (!isLocked)
        frame_.reset();
    else if (timing_.mode == status.mode && (timing_.unconfirmed || timing_.rowsDrawn < status.mode->vertical.visible))
        show();
    // Until VS has confirmed a mode, the picture is drawn in the one that the lines suggest.
    SyncTiming ofLines = status.timing;
    ofLines.linesPerFrame = 0;
    const VideoMode* mode = isLocked ? status.mode : nullptr;
    if (!isLocked && ofLines.lineHz > 0)
        mode = lockedMode(ofLines);
    const bool staysBlank = canvas_ && !painting() && mode == timing_.mode;
    timing_.mode = mode;
    timing_.row = -1;
    timing_.rowsDrawn = 0;
    timing_.unconfirmed = false;
    startSearch(now, isLocked);
    if (staysBlank) {
        std::ranges::fill(canvas_->lineStarts, now);
        return;
    }
    canvas_.reset();
    if (timing_.mode) {
        const int width = timing_.mode->horizontal.visible;
        const int height = timing_.mode->vertical.visible;
        canvas_ = std::make_shared<Frame>(Frame{
            width, height, std::vector(static_cast<std::size_t>(width) * height, black), std::vector(height, now)});
    }
}

/// A fault of timing is in every frame, so the lit area is looked for in only one frame of several, which saves time.
void Monitor::startSearch(SimTime now, bool isLocked) {
    constexpr int framesPerSearch = 16;
    if (timing_.searchedTo || !isLocked)
        timing_.lit = isLocked ? timing_.litSoFar : std::nullopt;
    timing_.litSoFar.reset();
    timing_.lockedFrames = isLocked ? timing_.lockedFrames + 1 : 0;
    const bool searches = timing_.mode && timing_.lockedFrames % framesPerSearch == 0;
    timing_.searchedTo = searches ? std::optional(now) : std::nullopt;
}

/// The stretch that is new lies within one line, because each edge of HS ends a stretch.
void Monitor::searchLitArea(SimTime until, const ColourRun& run) {
    const auto colourAt = [&](SimTime time) {
        const std::int64_t index = clock_.cyclesBefore(time) - run.firstCycle;
        return run.colours.begin() + std::clamp<std::int64_t>(index, 0, std::ssize(run.colours));
    };
    const auto isLit = [](std::uint16_t colour) { return colour != 0; };
    const auto end = colourAt(until);
    const auto first = std::find_if(colourAt(std::exchange(*timing_.searchedTo, until)), end, isLit);
    const SimTime line = timing_.sync.horizontal.period(until);
    if (first == end || line == SimTime(0))
        return;
    const auto afterLast = std::find_if(std::reverse_iterator(end), std::reverse_iterator(first), isLit).base();

    const SimTime pulse = timing_.sync.horizontal.pulseStart();
    const SimTime left = clock_.timeOfCycle(run.firstCycle + (first - run.colours.begin())) - pulse;
    const SimTime right = clock_.timeOfCycle(run.firstCycle + (afterLast - run.colours.begin())) - pulse;
    const int row = static_cast<int>(timing_.sync.linesSinceVs(line));
    const LitArea before = timing_.litSoFar.value_or(LitArea{left, right, row, row + 1});
    timing_.litSoFar = {std::min(before.left, left), std::max(before.right, right), before.top, row + 1};
}

void Monitor::startLine(SimTime now) {
    const SyncLock& sync = timing_.sync;
    const SimTime line = sync.horizontal.period(now);
    timing_.row = -1;
    if (!timing_.mode || line == SimTime(0))
        return;
    const std::int64_t row = sync.linesSinceVs(line) - timing_.mode->vertical.lead();
    if (row < timing_.rowsDrawn || row >= timing_.mode->vertical.visible)
        return;

    // If a line has a pixel too many or too few, each pixel still lasts whole clock cycles. A real monitor adjusts to
    // that too.
    timing_.pixelTime = line / timing_.mode->horizontal.total();
    const SimTime wholeClocks = clock_.timeOfCycle((timing_.pixelTime + clock_.period() / 2) / clock_.period());
    if (std::chrono::abs(wholeClocks - timing_.pixelTime) < timing_.pixelTime / 50)
        timing_.pixelTime = wholeClocks;
    timing_.lineStart = sync.horizontal.pulseStart() + timing_.pixelTime * timing_.mode->horizontal.lead();
    timing_.row = static_cast<int>(row);
    timing_.column = 0;
    if (canvas_) {
        canvas_->lineStarts[row] = timing_.lineStart;
        canvas_->pixelTime = timing_.pixelTime;
    }
}

void Monitor::paint(SimTime until, const ColourRun& run) {
    if (timing_.searchedTo && *timing_.searchedTo < until)
        searchLitArea(until, run);
    if (timing_.row < 0)
        return;
    const int width = timing_.mode->horizontal.visible;
    const SimTime pixel = timing_.pixelTime;
    const SimTime firstMiddle = timing_.lineStart + pixel / 2;
    const int end = static_cast<int>(
        std::clamp<std::int64_t>((until - firstMiddle + pixel - SimTime(1)) / pixel, timing_.column, width));

    if (canvas_ && !run.colours.empty()) {
        // Positions are counted in clock cycles, as fixed-point numbers with 32 bits of fraction.
        const auto fixed = [&](SimTime time) {
            return static_cast<std::int64_t>(std::llround(std::ldexp(seconds(time) * clock_.hz(), 32)));
        };
        const std::int64_t step = fixed(pixel);
        std::int64_t position = fixed(firstMiddle + pixel * timing_.column - clock_.timeOfCycle(run.firstCycle));
        const auto last = static_cast<std::int64_t>(run.colours.size()) - 1;
        std::uint32_t* line = &canvas_->pixels[static_cast<std::size_t>(timing_.row) * width];
        int x = timing_.column;
        // This is a faster way for the usual case, in which a pixel lasts exactly one clock cycle.
        if (const std::int64_t first = position >> 32; step == 1LL << 32 && first >= 0 && first + end - x - 1 <= last) {
            const std::uint32_t* table = rgbOfColour_.data();
            std::ranges::transform(run.colours.subspan(first, end - x), line + x,
                                   [table](std::uint16_t colour) { return table[colour]; });
            x = end;
        }
        for (; x < end; ++x, position += step)
            line[x] = rgbOfColour_[run.colours[std::clamp<std::int64_t>(position >> 32, 0, last)]];
    }
    timing_.column = end;
    if (end < width)
        return;

    timing_.rowsDrawn = std::exchange(timing_.row, -1) + 1;
    if (timing_.rowsDrawn < timing_.mode->vertical.visible)
        return;
    const MonitorStatus status = timing_.sync.status(until, clock_);
    if (status.state == MonitorStatus::State::Locked && status.mode == timing_.mode)
        show();
    else
        timing_.unconfirmed = true;
}

void Monitor::show() {
    ++timing_.frames;
    if (canvas_)
        frame_ = std::move(canvas_);
}

MonitorStatus Monitor::status(SimTime now) const {
    const SyncLock& sync = timing_.sync;
    MonitorStatus status = sync.status(now, clock_);
    status.frames = timing_.frames;
    if (status.state != MonitorStatus::State::Locked)
        return status;
    status.lit = timing_.lit;

    const auto wrap = [](std::int64_t value, int total) { return static_cast<int>((value % total + total) % total); };
    const VideoAxis& across = status.mode->horizontal;
    const VideoAxis& down = status.mode->vertical;
    const SimTime line = sync.horizontal.period(now);
    const SimTime pulse = sync.horizontal.pulseStart();
    // The pixel of the last clock that ran, counted from the first visible one of the line before this HS pulse.
    const std::int64_t x = (now - clock_.period() / 2 - pulse) * across.total() / line - across.lead() + across.total();
    const std::int64_t y = sync.linesSinceVs(line) - down.lead() - 1 + x / across.total();
    status.beam = Beam{wrap(x, across.total()), wrap(y, down.total())};
    return status;
}

const Frame* Monitor::painting() const {
    return timing_.row >= 0 || timing_.rowsDrawn > 0 ? canvas_.get() : nullptr;
}

SimTime Monitor::nextFrameEnd(SimTime now) const {
    const MonitorStatus status = timing_.sync.status(now, clock_);
    if (status.state != MonitorStatus::State::Locked)
        return never;
    const SimTime line = timing_.sync.horizontal.period(now);
    const VideoAxis& down = status.mode->vertical;
    SimTime end = timing_.sync.vertical.pulseStart() + line * (down.lead() + down.visible) + line / 2;
    while (end <= now)
        end += timing_.sync.vertical.period(now);
    return end;
}

void Monitor::restore(const Timing& timing) {
    timing_ = timing;
    canvas_.reset();
    frame_.reset();
}

} // namespace swordsim
