#pragma once

#include "core/design/Inspectors.h"

namespace swordsim {

/// A reading, and whether it is fresh enough to be highlighted.
struct InspectorCell {
    /// This is simulated time, so a highlight stays while the design is paused.
    static constexpr SimTime highlightTime = std::chrono::milliseconds(300);

    Reading reading;
    std::optional<SimTime> changedAt;
    bool highlighted = false;

    /// Takes a new reading, and gives true if the cell must be repainted. While paused, only what the last step changed
    /// is highlighted.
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
