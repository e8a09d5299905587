#pragma once

#include "core/base/Problem.h"
#include "core/circuit/Circuit.h"

#include <set>

namespace swordsim::circuit {

/// What the vendor's tools would refuse, or would build otherwise than it was meant: several drivers, blocks without
/// one clear clock, resets of the wrong polarity, counters without a clock, and latches.
Problems warningsOf(const Circuit& circuit);

/// For a Combinational block whose text has a list of variables, which the circuit does not keep.
void warnOfIncompleteList(const Block& block, const std::set<int>& listed, const Circuit& circuit, Problems& warnings);

} // namespace swordsim::circuit
