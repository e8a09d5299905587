#pragma once

#include "core/design/Inspectors.h"

namespace swordsim {

/// A reading, and whether it is fresh enough to be highlighted.
struct InspectorCell {
    /// In simulated time, so that a highlight stays while paused.
    static constexpr SimTime highlightTime = std::chrono::milliseconds(300);

    Reading reading;
    std::optional<SimTime> changedAt;
    bool highlighted = false;

    /// True if it now looks different. While paused, only what the last step changed is highlighted.
    bool update(const Reading& next, SimTime now, bool stepped) {
        const bool changed = next != reading;
        if (changed && !reading.text.empty())
            changedAt = now;
        else if (stepped)
            changedAt.reset();
        reading = next;
        const bool fresh = changedAt && std::chrono::abs(now - *changedAt) < highlightTime;
        return std::exchange(highlighted, fresh) != fresh || changed;
    }
};

} // namespace swordsim
