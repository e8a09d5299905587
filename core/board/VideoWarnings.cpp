#include "core/board/VideoWarnings.h"

#include "core/base/Translated.h"

#include <cmath>

namespace swordsim {
namespace {

/// Pipelines delay a picture by a few pixels, and tutorials differ by a few lines. Monitors adjust to that.
constexpr int pixelSlack = 8;
constexpr int lineSlack = 4;

std::string nameOf(const VideoMode& mode) {
    return std::to_string(mode.horizontal.visible) + "x" + std::to_string(mode.vertical.visible);
}

std::string whyOutOfRange(const VideoMode& mode, const SyncTiming& timing) {
    const double speed = timing.lineHz / mode.lineHz();
    if (std::abs(speed - 1) > VideoMode::rateTolerance)
        return translated("The lines come at %1 % of the rate of %2. Check that the pixel clock is about %3 MHz, and "
                          "that a line has %4 pixels.",
                          std::lround(100 * speed), nameOf(mode), std::lround(mode.pixelHz / 1e6),
                          mode.horizontal.total());
    return translated("A frame has %1 lines, but %2 has %3. Check where the line counter goes back to 0.",
                      std::lround(timing.linesPerFrame), nameOf(mode), mode.vertical.total());
}

void checkPulses(std::vector<std::string>& warnings, const VideoMode& mode, const SyncTiming& timing) {
    const double hsPixels = timing.hsShare * mode.horizontal.total();
    if (std::abs(hsPixels / mode.horizontal.sync - 1) > VideoMode::pulseTolerance)
        warnings.push_back(translated("The HS pulse lasts %1 pixels, but it should last %2. A real monitor may shift "
                                      "the picture, or show none. Check the counts at which HS starts and ends.",
                                      std::lround(hsPixels), mode.horizontal.sync));
    // Monitors do not mind a VS pulse that is off by one line, which is a common slip. But they may miss a pulse that
    // is shorter than a line.
    const double linesOff = std::abs(timing.vsLines - mode.vertical.sync);
    if (timing.vsLines < 0.5)
        warnings.push_back(translated("The VS pulse is shorter than a line, so a real monitor may show no picture. "
                                      "Make VS from the line counter alone."));
    else if (linesOff > std::max(1.5, mode.vertical.sync * VideoMode::pulseTolerance))
        warnings.push_back(translated("The VS pulse lasts %1 lines, but it should last %2. A real monitor may shift "
                                      "the picture, or show none. Check the counts at which VS starts and ends.",
                                      std::lround(timing.vsLines), mode.vertical.sync));
}

/// Where colour was seen along a line or a frame, against where it belongs.
struct ColourExtent {
    /// `first` and `end` count from the start of the sync pulse.
    ColourExtent(const VideoAxis& axis, double first, double end)
        : early(std::lround(axis.lead() - first)), late(std::lround(end - axis.lead() - axis.visible)) {}

    long excess() const { return early + late; }
    long shift() const { return std::max(early, late); }

    long early;
    long late;
};

std::string sidewaysShift(const ColourExtent& extent, const VideoAxis& axis) {
    const std::string fault =
        extent.early > extent.late
            ? translated("The picture is shifted to the left by %1 pixels, so its edge is cut off.", extent.shift())
            : translated("The picture is shifted to the right by %1 pixels, so its edge is cut off.", extent.shift());
    return fault + " " +
           translated("The front and back porch may be swapped: HS should start %1 pixels after the picture, and end "
                      "%2 before the next.",
                      axis.frontPorch, axis.backPorch);
}

std::string uprightShift(const ColourExtent& extent, const VideoAxis& axis) {
    const std::string fault =
        extent.early > extent.late
            ? translated("The picture is shifted up by %1 lines, so its edge is cut off.", extent.shift())
            : translated("The picture is shifted down by %1 lines, so its edge is cut off.", extent.shift());
    return fault + " " +
           translated("The front and back porch may be swapped: VS should start %1 lines after the picture, and end "
                      "%2 before the next.",
                      axis.frontPorch, axis.backPorch);
}

void checkLitArea(std::vector<std::string>& warnings, const VideoMode& mode, const LitArea& lit, double lineHz) {
    const double pixelHz = lineHz * mode.horizontal.total();
    const ColourExtent across(mode.horizontal, seconds(lit.left) * pixelHz, seconds(lit.right) * pixelHz);
    const ColourExtent down(mode.vertical, lit.top, lit.bottom);
    const bool isTooWide = across.excess() > pixelSlack;
    const bool isTooHigh = down.excess() > lineSlack;
    if (isTooWide)
        warnings.push_back(translated("The colour is not black during blanking. A real monitor takes its black level "
                                      "from there, so it shows a dark picture or wrong colours. Set the colour to 0 "
                                      "outside the %1 visible pixels.",
                                      nameOf(mode)));
    else if (isTooHigh)
        warnings.push_back(translated("The colour is not black during vertical blanking. A real monitor may put the "
                                      "picture in the wrong place. Set the colour to 0 outside the %1 visible pixels.",
                                      nameOf(mode)));
    if (!isTooWide && across.shift() > pixelSlack)
        warnings.push_back(sidewaysShift(across, mode.horizontal));
    if (!isTooHigh && down.shift() > lineSlack)
        warnings.push_back(uprightShift(down, mode.vertical));
}

} // namespace

std::vector<std::string> videoWarnings(const MonitorStatus& status) {
    if (!status.mode)
        return {};
    if (status.state == MonitorStatus::State::OutOfRange)
        return {whyOutOfRange(*status.mode, status.timing)};
    std::vector<std::string> warnings;
    checkPulses(warnings, *status.mode, status.timing);
    if (status.lit)
        checkLitArea(warnings, *status.mode, *status.lit, status.hsHz);
    return warnings;
}

} // namespace swordsim
