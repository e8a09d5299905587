#pragma once

#include <span>

namespace swordsim {

/// Pixels of a line, or lines of a frame.
struct VideoAxis {
    int visible;
    int frontPorch;
    int sync;
    int backPorch;

    constexpr int total() const { return visible + frontPorch + sync + backPorch; }
    /// From the start of the sync pulse to the start of the picture.
    constexpr int lead() const { return sync + backPorch; }
};

struct VideoMode {
    /// How far a line or frame rate may be from the standard's for a monitor to lock.
    static constexpr double rateTolerance = 0.06;

    double pixelHz;
    VideoAxis horizontal;
    VideoAxis vertical;

    constexpr double lineHz() const { return pixelHz / horizontal.total(); }
    constexpr double frameHz() const { return lineHz() / vertical.total(); }
};

std::span<const VideoMode> videoModes();
/// The mode whose line rate is closest.
const VideoMode& nearestMode(double lineHz);

} // namespace swordsim
