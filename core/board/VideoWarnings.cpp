#include "core/board/VideoWarnings.h"

#include <cmath>

namespace swordsim {
namespace {

using Warnings = std::vector<std::string>;

/// Lines are described in pixels and frames in lines, but the faults are the same.
struct Direction {
    const char* sync;
    const char* unit;
    const char* towardsStart;
    const char* towardsEnd;
    /// Pipelines delay a picture by a few pixels, and tutorials differ by a few lines. Monitors adjust to that.
    int slack;
};

constexpr Direction alongLine{"HS", "pixels", "to the left", "to the right", 8};
constexpr Direction alongFrame{"VS", "lines", "up", "down", 4};

std::string lengthText(double length, const Direction& direction) {
    return std::to_string(std::lround(length)) + " " + direction.unit;
}

std::string nameOf(const VideoMode& mode) {
    return std::to_string(mode.horizontal.visible) + "x" + std::to_string(mode.vertical.visible);
}

std::string whyOutOfRange(const VideoMode& mode, const SyncTiming& timing) {
    const double speed = timing.lineHz / mode.lineHz();
    if (std::abs(speed - 1) > VideoMode::rateTolerance)
        return "The lines come at " + std::to_string(std::lround(100 * speed)) + " % of the rate of " + nameOf(mode) +
               ". Check that the pixel clock is about " + std::to_string(std::lround(mode.pixelHz / 1e6)) +
               " MHz, and that a line has " + lengthText(mode.horizontal.total(), alongLine) + ".";
    return "A frame has " + lengthText(timing.linesPerFrame, alongFrame) + ", but " + nameOf(mode) + " has " +
           std::to_string(mode.vertical.total()) + ". Check where the line counter goes back to 0.";
}

std::string wrongPulse(const Direction& direction, double length, const VideoAxis& axis) {
    return std::string("The ") + direction.sync + " pulse lasts " + lengthText(length, direction) +
           ", but it should last " + std::to_string(axis.sync) +
           ". A real monitor may shift the picture, or show none. Check the counts at which " + direction.sync +
           " starts and ends.";
}

/// The colour was seen from `first` to `end`, counted from the start of the sync pulse.
void checkPlace(Warnings& warnings, const Direction& direction, const VideoAxis& axis, double first, double end) {
    const double early = axis.lead() - first;
    const double late = end - axis.lead() - axis.visible;
    if (std::lround(std::max(early, late)) <= direction.slack)
        return;
    warnings.push_back("The picture is shifted " +
                       std::string(early > late ? direction.towardsStart : direction.towardsEnd) + " by " +
                       lengthText(std::max(early, late), direction) +
                       ", so its edge is cut off. The front and back porch may be swapped: " + direction.sync +
                       " should start " + lengthText(axis.frontPorch, direction) + " after the picture, and end " +
                       std::to_string(axis.backPorch) + " before the next.");
}

void checkLitArea(Warnings& warnings, const VideoMode& mode, const LitArea& lit, double lineHz) {
    const double pixelHz = lineHz * mode.horizontal.total();
    const double left = seconds(lit.left) * pixelHz;
    const double right = seconds(lit.right) * pixelHz;
    const bool isTooWide = std::lround(right - left) > mode.horizontal.visible + alongLine.slack;
    const bool isTooHigh = lit.bottom - lit.top > mode.vertical.visible + alongFrame.slack;
    const std::string cure = " Set the colour to 0 outside the " + nameOf(mode) + " visible pixels.";
    if (isTooWide)
        warnings.push_back("The colour is not black during blanking. A real monitor takes its black level from there, "
                           "so it shows a dark picture or wrong colours." +
                           cure);
    else if (isTooHigh)
        warnings.push_back("The colour is not black during vertical blanking. A real monitor may put the picture in "
                           "the wrong place." +
                           cure);
    if (!isTooWide)
        checkPlace(warnings, alongLine, mode.horizontal, left, right);
    if (!isTooHigh)
        checkPlace(warnings, alongFrame, mode.vertical, lit.top, lit.bottom);
}

} // namespace

Warnings videoWarnings(const MonitorStatus& status) {
    if (!status.mode)
        return {};
    const VideoMode& mode = *status.mode;
    if (status.state == MonitorStatus::State::OutOfRange)
        return {whyOutOfRange(mode, status.timing)};

    Warnings warnings;
    const double hsPixels = status.timing.hsShare * mode.horizontal.total();
    if (std::abs(hsPixels / mode.horizontal.sync - 1) > VideoMode::pulseTolerance)
        warnings.push_back(wrongPulse(alongLine, hsPixels, mode.horizontal));
    // Monitors do not mind a VS pulse that is off by one line, which is a common slip.
    const double vsLines = status.timing.vsLines;
    if (std::abs(vsLines - mode.vertical.sync) > std::max(1.5, mode.vertical.sync * VideoMode::pulseTolerance))
        warnings.push_back(wrongPulse(alongFrame, vsLines, mode.vertical));
    if (status.lit)
        checkLitArea(warnings, mode, *status.lit, status.hsHz);
    return warnings;
}

} // namespace swordsim
