#pragma once

#include "core/board/Board.h"
#include "core/board/Monitor.h"
#include "core/model/Model.h"

namespace swordsim {

/// A simulation at one moment. It points into its design, which must outlive any use of it.
struct Snapshot {
    SimTime time{};
    std::size_t eventsApplied = 0;
    SavedModel model;
    Board board;
    Monitor::Timing monitor;
};

} // namespace swordsim
