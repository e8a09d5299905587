#pragma once

#include "core/schedule/Plan.h"

namespace swordsim::schedule {

struct Options {
    int syncBit = -1; ///< The bit of the output pins that has the monitor's line sync, if any.
};

/// Throws Error.
Plan makePlan(Circuit circuit, const Options& options);

/// A model's sources. Verilator compiles the first, and the stepping loop includes the others.
struct Sources {
    std::string verilog;
    std::string sizes;
    std::string tasks;
    std::string rounds;
};

/// The model tells where `shown` lie, in this order.
Sources writeSources(const Plan& plan, const std::vector<int>& shown);

} // namespace swordsim::schedule
