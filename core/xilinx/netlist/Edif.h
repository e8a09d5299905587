#pragma once

#include "core/xilinx/netlist/Netlist.h"

#include <QByteArray>

namespace swordsim::netlist {

bool isEncrypted(const QByteArray& edif);

/// The design of an EDIF 2 0 0 file, as Vivado, ISE and Yosys write it. Names of ports and of types are fit to go into
/// Verilog. Throws Error, with `file` and the line.
Netlist parseEdif(const QByteArray& text, const std::string& file);

} // namespace swordsim::netlist
