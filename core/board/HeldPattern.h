#pragma once

#include "core/base/SimTime.h"

#include <optional>

namespace swordsim {

/// Finds the pattern that some lamps are meant to show, among those that pass by while a driver scans or shifts.
class HeldPattern {
public:
    /// A pattern counts once it has lasted for `shortest`. Darkness never does, because drivers blank their lamps.
    explicit HeldPattern(SimTime shortest) : shortest_(shortest) {}

    void set(SimTime when, std::uint64_t lit) {
        if (lit == present_)
            return;
        if (presentCounts(when)) {
            held_ = present_;
            heldUntil_ = when;
        }
        present_ = lit;
        since_ = when;
    }

    /// The last pattern that counted, unless it ended so long ago that an eye no longer sees it.
    std::optional<std::uint64_t> at(SimTime now) const {
        if (presentCounts(now))
            return present_;
        if (held_ != 0 && now - heldUntil_ < std::chrono::milliseconds(20))
            return held_;
        return std::nullopt;
    }

private:
    bool presentCounts(SimTime now) const { return present_ != 0 && now - since_ >= shortest_; }

    SimTime shortest_;
    std::uint64_t present_ = 0;
    SimTime since_{};
    std::uint64_t held_ = 0;
    SimTime heldUntil_{};
};

} // namespace swordsim
