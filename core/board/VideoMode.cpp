#include "core/board/VideoMode.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace swordsim {
namespace {

constexpr bool common = true;

constexpr auto modes = std::to_array<VideoMode>({
    {25.175e6, {640, 16, 96, 48}, {480, 10, 2, 33}, common},
    {40e6, {800, 40, 128, 88}, {600, 1, 4, 23}, common},
    {74.25e6, {1280, 110, 40, 220}, {720, 5, 5, 20}, common},
    {65e6, {1024, 24, 136, 160}, {768, 3, 6, 29}, common},
    {106.5e6, {1440, 80, 152, 232}, {900, 3, 6, 25}, common},
    {148.5e6, {1920, 88, 44, 148}, {1080, 4, 5, 36}, common},

    {25.175e6, {640, 16, 96, 48}, {400, 12, 2, 35}},     // 70 Hz
    {28.322e6, {720, 18, 108, 54}, {400, 12, 2, 35}},    // 70 Hz
    {31.5e6, {640, 24, 40, 128}, {480, 9, 3, 28}},       // 72 Hz
    {31.5e6, {640, 16, 64, 120}, {480, 1, 3, 16}},       // 75 Hz
    {36e6, {640, 56, 56, 80}, {480, 1, 3, 25}},          // 85 Hz
    {27e6, {720, 16, 62, 60}, {480, 9, 6, 30}},          // 60 Hz
    {27e6, {720, 12, 64, 68}, {576, 5, 5, 39}},          // 50 Hz
    {36e6, {800, 24, 72, 128}, {600, 1, 2, 22}},         // 56 Hz
    {50e6, {800, 56, 120, 64}, {600, 37, 6, 23}},        // 72 Hz
    {49.5e6, {800, 16, 80, 160}, {600, 1, 3, 21}},       // 75 Hz
    {56.25e6, {800, 32, 64, 152}, {600, 1, 3, 27}},      // 85 Hz
    {33.75e6, {848, 16, 112, 112}, {480, 6, 8, 23}},     // 60 Hz
    {75e6, {1024, 24, 136, 144}, {768, 3, 6, 29}},       // 70 Hz
    {78.75e6, {1024, 16, 96, 176}, {768, 1, 3, 28}},     // 75 Hz
    {94.5e6, {1024, 48, 96, 208}, {768, 1, 3, 36}},      // 85 Hz
    {108e6, {1152, 64, 128, 256}, {864, 1, 3, 32}},      // 75 Hz
    {74.25e6, {1280, 440, 40, 220}, {720, 5, 5, 20}},    // 50 Hz
    {79.5e6, {1280, 64, 128, 192}, {768, 3, 7, 20}},     // 60 Hz
    {83.5e6, {1280, 72, 128, 200}, {800, 3, 6, 22}},     // 60 Hz
    {71e6, {1280, 48, 32, 80}, {800, 3, 6, 14}},         // 60 Hz, reduced blanking
    {108e6, {1280, 96, 112, 312}, {960, 1, 3, 36}},      // 60 Hz
    {108e6, {1280, 48, 112, 248}, {1024, 1, 3, 38}},     // 60 Hz
    {135e6, {1280, 16, 144, 248}, {1024, 1, 3, 38}},     // 75 Hz
    {157.5e6, {1280, 64, 160, 224}, {1024, 1, 3, 44}},   // 85 Hz
    {85.5e6, {1360, 64, 112, 256}, {768, 3, 6, 18}},     // 60 Hz
    {85.5e6, {1366, 70, 143, 213}, {768, 3, 3, 24}},     // 60 Hz
    {121.75e6, {1400, 88, 144, 232}, {1050, 3, 4, 32}},  // 60 Hz
    {88.75e6, {1440, 48, 32, 80}, {900, 3, 6, 17}},      // 60 Hz, reduced blanking
    {108e6, {1600, 24, 80, 96}, {900, 1, 3, 96}},        // 60 Hz, reduced blanking
    {146.25e6, {1680, 104, 176, 280}, {1050, 3, 6, 30}}, // 60 Hz
    {119e6, {1680, 48, 32, 80}, {1050, 3, 6, 21}},       // 60 Hz, reduced blanking
    {148.5e6, {1920, 528, 44, 148}, {1080, 4, 5, 36}},   // 50 Hz
    {74.25e6, {1920, 88, 44, 148}, {1080, 4, 5, 36}},    // 30 Hz
});

double deviation(double measured, double standard) {
    return std::abs(measured / standard - 1);
}

bool fits(const VideoMode& mode, const SyncTiming& timing) {
    constexpr double lineCountTolerance = 0.015;
    if (deviation(timing.lineHz, mode.lineHz()) > VideoMode::rateTolerance)
        return false;
    if (timing.linesPerFrame == 0)
        return true;
    if (!mode.isCommon && deviation(timing.linesPerFrame, mode.vertical.total()) > lineCountTolerance)
        return false;
    return deviation(timing.lineHz / timing.linesPerFrame, mode.frameHz()) <= VideoMode::rateTolerance;
}

/// Several modes have nearly the same rates, so everything that was measured counts. The number of lines counts most,
/// because it stays right when the pixel clock is wrong.
double distance(const VideoMode& mode, const SyncTiming& timing) {
    double sum = mode.isCommon ? 0 : 0.02;
    sum += std::min(deviation(timing.lineHz, mode.lineHz()), 0.1);
    if (timing.linesPerFrame > 0)
        sum += 4 * deviation(timing.linesPerFrame, mode.vertical.total());
    if (timing.hsShare > 0)
        sum += std::abs(timing.hsShare - 1.0 * mode.horizontal.sync / mode.horizontal.total());
    if (timing.vsLines > 0)
        sum += 0.005 * std::abs(timing.vsLines - mode.vertical.sync);
    // In nearly every design a pixel lasts a whole number of clocks.
    const double clocksPerPixel = timing.clocksPerLine / mode.horizontal.total();
    if (deviation(clocksPerPixel, std::max(std::round(clocksPerPixel), 1.0)) > 0.003)
        sum += 0.05;
    return sum;
}

} // namespace

std::span<const VideoMode> videoModes() {
    return modes;
}

const VideoMode* lockedMode(const SyncTiming& timing) {
    const VideoMode& mode = likeliestMode(timing);
    return fits(mode, timing) ? &mode : nullptr;
}

const VideoMode& likeliestMode(const SyncTiming& timing) {
    const auto rank = [&](const VideoMode& mode) { return std::pair(!fits(mode, timing), distance(mode, timing)); };
    return *std::ranges::min_element(modes, {}, rank);
}

} // namespace swordsim
