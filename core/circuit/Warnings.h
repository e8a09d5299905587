#pragma once

#include "core/base/Problem.h"
#include "core/circuit/Circuit.h"

namespace swordsim::circuit {

/// Latches that were not asked for, and signals with several drivers.
Problems warningsOf(const Circuit& circuit);

} // namespace swordsim::circuit
