#pragma once

#include "core/base/SimTime.h"
#include "core/board/VideoMode.h"

#include <optional>
#include <vector>

namespace swordsim {

/// One picture of the monitor.
struct Frame {
    int width = 0;
    int height = 0;
    std::vector<std::uint32_t> pixels; ///< 0xFFRRGGBB, in reading order.
    std::vector<SimTime> lineStarts;   ///< When each line's first pixel was on the pins.
    SimTime pixelTime{};

    std::uint32_t pixel(int x, int y) const { return pixels[static_cast<std::size_t>(y) * width + x]; }
    int rgb444(int x, int y) const {
        const std::uint32_t colour = pixel(x, y);
        return static_cast<int>((colour >> 12 & 0xF00) | (colour >> 8 & 0xF0) | (colour >> 4 & 0xF));
    }
    /// The middle of the time in which that pixel was on the pins.
    SimTime timeOf(int x, int y) const { return lineStarts[y] + pixelTime * x + pixelTime / 2; }
};

/// The pixel under the beam. It counts from the first visible one and runs on through front porch, sync and back porch.
struct Beam {
    int x = 0;
    int y = 0;
};

/// The part of a frame in which the colour pins were not all 0, counted from the starts of the sync pulses.
struct LitArea {
    SimTime left{};
    SimTime right{};
    int top = 0;
    int bottom = 0; ///< The first line below it.
};

struct MonitorStatus {
    enum class State { NoSignal, OutOfRange, Locked };

    State state = State::NoSignal;
    double hsHz = 0; ///< Measured; 0 without pulses.
    double vsHz = 0;
    const VideoMode* mode = nullptr; ///< The mode shown, or the nearest one when out of range.
    std::int64_t frames = 0;         ///< Whole pictures since power-on.
    std::optional<Beam> beam;        ///< While locked.
    SimTime pulsingSince{};          ///< When HS began to pulse, or else VS.
    SyncTiming timing;
    std::optional<LitArea> lit; ///< While locked, of a recent frame that was not all black.
};

} // namespace swordsim
