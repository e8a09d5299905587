#pragma once

#include "core/circuit/Circuit.h"

namespace swordsim::schedule {

// A long `case` that only gives constants is a ROM. So is a picture that a tool has written as thousands of comparisons
// with a pixel's number. Each becomes one look into a table.

circuit::ExprPtr withTables(const circuit::ExprPtr& value, const Location& where, circuit::Circuit& circuit);

/// Some tools write a picture as one `if` after another. This makes one choice of each long row of those.
circuit::Statements withRowsOfIfsJoined(circuit::Statements statements);

void appendAsTableOrChoice(circuit::Statements& to, const Location& where, std::vector<circuit::Branch> branches,
                           circuit::Circuit& circuit);

} // namespace swordsim::schedule
