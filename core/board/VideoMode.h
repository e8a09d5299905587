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
    /// The same for the length of a sync pulse.
    static constexpr double pulseTolerance = 0.25;

    double pixelHz;
    VideoAxis horizontal;
    VideoAxis vertical;
    bool isCommon = false; ///< Courses teach it, so timing that is only roughly like it is taken for it.

    constexpr double lineHz() const { return pixelHz / horizontal.total(); }
    constexpr double frameHz() const { return lineHz() / vertical.total(); }
};

/// What has been measured of HS and VS. Whatever is 0 is not known.
struct SyncTiming {
    double lineHz = 0;
    double linesPerFrame = 0;
    double hsShare = 0; ///< The length of the HS pulse over that of a line.
    double vsLines = 0; ///< The length of the VS pulse.
    double clocksPerLine = 0;
};

/// The VESA and CEA modes that the monitor knows. The first is 640x480 at 60 Hz.
std::span<const VideoMode> videoModes();
/// The mode that a monitor locks to, or null.
const VideoMode* lockedMode(const SyncTiming& timing);
/// The mode that a monitor locks to, or else the one that was most likely meant.
const VideoMode& likeliestMode(const SyncTiming& timing);
inline const VideoMode& nearestMode(double lineHz) {
    return likeliestMode({lineHz});
}

} // namespace swordsim
