#pragma once

#include "core/circuit/Statement.h"

namespace swordsim::schedule {

/// A loop that makes this many turns is taken to be endless.
/// A count, unlike a timer, stops a design at the same moment on every machine. It takes a second or two to reach.
constexpr int mostLoopTurns = 500'000'000;

/// How many turns these statements of a loop count as, so that a heavy loop reaches the limit as soon as a light one.
std::int64_t turnsOf(const circuit::Statements& body);

} // namespace swordsim::schedule
