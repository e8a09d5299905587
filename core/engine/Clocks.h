#pragma once

#include "core/design/Design.h"

namespace swordsim {

/// A signal that clocks some of a design's registers.
struct DesignClock {
    std::string name;
    std::string tick; ///< An expression that becomes true on the edge that the registers take.

    bool operator==(const DesignClock&) const = default;
};

/// The clocks that stepping can follow, apart from the one in which the simulation counts time. A clock that passes
/// through ports is listed once, under the name that is nearest to the top.
std::vector<DesignClock> clocksOf(const Design& design);

} // namespace swordsim
