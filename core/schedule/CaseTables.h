#pragma once

#include "core/circuit/Circuit.h"

namespace swordsim::schedule {

/// Appends a choice. A long `case` that only gives constants is a ROM, and becomes one look into a table.
void appendAsTableOrChoice(circuit::Statements& to, const Location& where, std::vector<circuit::Branch> branches,
                           circuit::Circuit& circuit);

} // namespace swordsim::schedule
