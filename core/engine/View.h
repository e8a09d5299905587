#pragma once

#include "core/board/BoardView.h"
#include "core/board/Frame.h"
#include "core/capture/Trace.h"
#include "core/design/Design.h"
#include "core/engine/Console.h"
#include "core/engine/History.h"
#include "core/engine/Pacer.h"

namespace swordsim {

/// Everything there is to show of one moment. The engine publishes it finished, and it never changes.
struct View {
    DesignPtr design;
    SimTime now{};
    bool running = false;
    bool autoplaying = false;
    double wantedSpeed = 1;
    double speed = 0;   ///< Simulated time over wall time, measured over the last second or so.
    std::string notice; ///< Why the engine paused by itself, or refused a command; empty again once it runs.
    std::optional<double> progress; ///< From 0 to 1, during a long seek.
    /// Goes up whenever the past is rewritten: by a restart, a new future or a recording. Waveforms of another epoch
    /// are stale.
    int epoch = 0;
    bool canUndo = false;
    bool canRedo = false;

    WallTime actedAt; ///< When the last click reached its pin.

    BoardView board;
    MonitorStatus monitor;
    std::shared_ptr<const Frame> frame; ///< The last whole picture; null unless the monitor is locked.
    /// While paused or in slow motion, with the beam inside the picture: the picture so far, good up to the beam.
    std::shared_ptr<const Frame> painting;

    /// Every register, memory and wire. Read it with Expression, Place or Inspectors. While a design with very large
    /// memories runs, it may be some views old. It is null if the design could not be started.
    std::shared_ptr<const StateCopy> state;
    /// The live waveforms of SetChannels, by their source. They end at `now`; Replay.h gives any other stretch.
    std::map<std::string, Trace, std::less<>> channels;
    /// One for each of the manifest's machines. They reach to history.end(), which is later than `now` after a step
    /// back.
    std::vector<Trace> machines;
    History history;
    ConsoleLines console; ///< Up to history.end().
};

using ViewPtr = std::shared_ptr<const View>;

} // namespace swordsim
