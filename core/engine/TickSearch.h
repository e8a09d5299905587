#pragma once

#include "core/engine/Clocks.h"
#include "core/engine/Timeline.h"

namespace swordsim {

/// Finds where a step by one of the design's clocks ends: at the end of the cycle in which that clock ticks. It has a
/// model of its own, so the timeline stays where it is if the clock stands still.
class TickSearch {
public:
    /// Looks `count` ticks ahead of the timeline's present, or back if that is negative. Throws Error.
    TickSearch(const DesignPtr& design, const Timeline& timeline, DesignClock clock, int count);

    /// Does a little of the work, and gives the moment once it is found. Throws Error if there is none within reach.
    std::optional<SimTime> advance();
    /// From 0 at the start to 1 at the point where the search gives up.
    double progress() const;

private:
    /// Goes back to a saved state before the stretch that ends with the cycle `last`.
    void startStretchBefore(std::int64_t last);
    [[noreturn]] void giveUp() const;

    Clock own_;
    DesignClock clock_;
    History history_;
    Simulation simulation_;
    bool goesBack_;
    std::size_t wanted_;
    // These count cycles. A search backwards runs one stretch of cycles forwards, then the stretch before it, and so
    // on.
    std::int64_t start_;
    std::int64_t reach_;
    std::int64_t first_ = 0;
    std::int64_t last_ = 0;
    bool isWatching_ = false;
    std::vector<std::int64_t> ticks_; ///< Those of the present stretch.
};

} // namespace swordsim
