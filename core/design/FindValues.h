#pragma once

#include "core/design/Assignments.h"
#include "core/model/Signal.h"

namespace swordsim {

struct FoundValue {
    std::string path;
    /// True if the value says something about what the design does. False for a register that only keeps time, such as
    /// a clock divider or a VGA counter. That changes too fast to be read.
    bool isTelling = false;
};

/// The design's counters and state registers, with those first that say most about what it is doing.
std::vector<FoundValue> findValues(const Catalog& catalog, const Assignments& assignments);

} // namespace swordsim
