#pragma once

#include <string>

namespace swordsim::verilog {

/// Turns each user-defined primitive into a module, and keeps every line in its place. A flip-flop has no unknown
/// value, so an output that no row gives is 0, or stays as it is if it is stored. Throws Error for a wrong table.
std::string withoutTruthTables(std::string_view text);

} // namespace swordsim::verilog
