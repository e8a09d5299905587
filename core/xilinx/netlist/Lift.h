#pragma once

#include "core/xilinx/netlist/Module.h"
#include "core/xilinx/netlist/Netlist.h"

namespace swordsim::netlist {

/// Puts the words of a netlist together again, so that they can be read by people and simulated quickly. Throws Error,
/// with the file and the line.
Module lift(const Netlist& netlist);

} // namespace swordsim::netlist
