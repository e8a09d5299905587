#pragma once

#include "core/base/Problem.h"
#include "core/circuit/Circuit.h"
#include "core/toolchain/SourceLines.h"

namespace swordsim {

/// Spells out the module `top` of an elaborated tree. Throws Error, with the line of what is no hardware, or of
/// what makes the design too large.
circuit::Circuit readCircuit(const SyntaxNode& tree, const std::string& top, const SourceLines& lines,
                             Problems& warnings);

} // namespace swordsim
