#pragma once

#include "core/base/Problem.h"
#include "core/verilog/Rewriter.h"

namespace swordsim::verilog {

/// Mends what Verilator 5.006 would simulate wrongly in a module's always blocks, if its errors were only silenced.
void repairProcesses(const Code& code, const Module& module, Rewriter& rewriter, Problems& repairs);

} // namespace swordsim::verilog
