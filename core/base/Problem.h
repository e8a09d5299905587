#pragma once

#include "core/base/Error.h"

#include <vector>

namespace swordsim {

/// Something to tell the user about a design's files.
struct Problem {
    /// From the most useful to the least. A hint is what Verilator warns of in nearly every design.
    enum class Severity { Error, Warning, Repair, Hint };

    Severity severity = Severity::Error;
    Location where; ///< In the user's own file; empty if there is no place.
    std::string text;
    std::string code; ///< Verilator's, such as LATCH.

    bool operator==(const Problem&) const = default;
};

using Problems = std::vector<Problem>;

} // namespace swordsim
