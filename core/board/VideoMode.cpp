#include "core/board/VideoMode.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace swordsim {
namespace {

constexpr auto modes = std::to_array<VideoMode>({
    {25.175e6, {640, 16, 96, 48}, {480, 10, 2, 33}},
    {40e6, {800, 40, 128, 88}, {600, 1, 4, 23}},
    {74.25e6, {1280, 110, 40, 220}, {720, 5, 5, 20}},
    {65e6, {1024, 24, 136, 160}, {768, 3, 6, 29}},
    {106.5e6, {1440, 80, 152, 232}, {900, 3, 6, 25}},
    {148.5e6, {1920, 88, 44, 148}, {1080, 4, 5, 36}},
});

} // namespace

std::span<const VideoMode> videoModes() {
    return modes;
}

const VideoMode& nearestMode(double lineHz) {
    return *std::ranges::min_element(modes, {},
                                     [&](const VideoMode& mode) { return std::abs(lineHz / mode.lineHz() - 1); });
}

} // namespace swordsim
