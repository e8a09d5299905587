#pragma once

#include "core/board/BoardSpec.h"
#include "core/board/SyncLock.h"

#include <memory>

namespace swordsim {

/// The colour pins over a run of clock cycles.
struct ColourRun {
    std::int64_t firstCycle = 0;
    std::span<const std::uint16_t> colours;
};

/// A VGA monitor. No pixel clock or blanking reaches it, so it places the picture by HS and VS alone.
class Monitor {
public:
    /// All that a saved state needs: pictures are drawn again.
    struct Timing {
        SyncLock sync;
        const VideoMode* mode = nullptr; ///< Of the picture being drawn, which may not be confirmed by VS yet.
        int row = -1;                    ///< The visible line being drawn, or -1.
        int column = 0;
        int rowsDrawn = 0;
        bool unconfirmed = false; ///< A picture is finished, and waits for VS to confirm its mode.
        SimTime lineStart{};
        SimTime pixelTime{};
        std::int64_t frames = 0;

        std::int64_t lockedFrames = 0;     ///< VS pulses since the lock was found.
        std::optional<SimTime> searchedTo; ///< Set in a frame whose lit area is being looked for.
        std::optional<LitArea> litSoFar;
        std::optional<LitArea> lit;
    };

    /// `spec` is null on a board without VGA.
    Monitor(const PartSpec* spec, Clock clock);

    PinWord listensTo() const { return hs_ | vs_; }
    /// `run` must reach from the last call of either function up to `when`.
    void onOutputs(SimTime when, PinWord changed, const ColourRun& run);
    void paint(SimTime until, const ColourRun& run);

    MonitorStatus status(SimTime now) const;
    std::int64_t frames() const { return timing_.frames; }
    /// The last whole picture, or null.
    const std::shared_ptr<const Frame>& frame() const { return frame_; }
    /// The picture so far, or null between pictures.
    const Frame* painting() const;
    /// The next moment just after a picture's last line, or `never`.
    SimTime nextFrameEnd(SimTime now) const;

    const Timing& timing() const { return timing_; }
    void restore(const Timing& timing);

private:
    void startLine(SimTime now);
    void startFrame(SimTime now);
    void startSearch(SimTime now, bool isLocked);
    void searchLitArea(SimTime until, const ColourRun& run);
    void show();

    Clock clock_;
    PinWord hs_ = 0;
    PinWord vs_ = 0;
    std::vector<std::uint32_t> rgbOfColour_;
    Timing timing_;
    std::shared_ptr<Frame> canvas_; ///< Null if the top of this picture was not seen.
    std::shared_ptr<const Frame> frame_;
};

} // namespace swordsim
