#pragma once

#include "core/xilinx/Usage.h"
#include "core/xilinx/Wrapper.h"

namespace swordsim {

/// For one of the SWORD course's closed blocks, known by its name and its ports.
std::optional<Wrapper> courseStandIn(const Usage& usage);
/// For a core that only listens, such as the logic analyzer: the ports and nothing behind them.
Wrapper silentStandIn(const Usage& usage);

} // namespace swordsim
