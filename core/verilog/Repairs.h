#pragma once

#include "core/base/Problem.h"
#include "core/verilog/Purpose.h"

#include <string_view>

namespace swordsim::verilog {

// What the vendors' tools accept and Verilator refuses. Each function gives the mended text, with every line in its
// place, and adds what it did to `repairs`.

/// For one file of plain Verilog: escapes names that are keywords in SystemVerilog.
std::string repairKeywords(std::string_view text, const std::string& file, Problems& repairs);

/// For a whole design, preprocessed: double declarations, unnamed instances, over-long literals, outputs tied to
/// constants, inputs that are driven, and a module named TOP. For a board, it also rewrites what TruthTables.h and
/// PortExpressions.h name, and adds the checks of IndexChecks.h.
std::string repairModules(std::string_view text, Problems& repairs, Purpose purpose = Purpose::Board);

/// What repairModules() calls a module.
std::string repairedName(std::string_view module);

} // namespace swordsim::verilog
