#pragma once

#include "core/xilinx/netlist/Module.h"

namespace swordsim::netlist {

/// Gives the same results with less work. Many gates with few sources become a ROM. Many gates that a small register
/// steers, as a `case` leaves them, become a choice among such ROMs.
void replaceGatesByTables(Module& module);

} // namespace swordsim::netlist
