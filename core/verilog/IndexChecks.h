#pragma once

#include "core/verilog/Rewriter.h"

namespace swordsim::verilog {

/// A write past the end of an array or a vector does nothing. Verilator cuts an index down to the bits that the array
/// needs before it writes its tree, so the circuit could not tell. This puts the test into the text.
void addIndexChecks(const Code& code, const Module& module, Rewriter& rewriter);

} // namespace swordsim::verilog
