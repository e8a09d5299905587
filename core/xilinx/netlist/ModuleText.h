#pragma once

#include "core/xilinx/Usage.h"
#include "core/xilinx/netlist/Module.h"

namespace swordsim::netlist {

/// The module as Verilog, with the name and the order of ports that its user expects. The names of the files with its
/// memories' contents start with `filePrefix`.
CoreSupplier::Supply writeModule(Module module, const Usage& usage, const std::string& filePrefix);

} // namespace swordsim::netlist
