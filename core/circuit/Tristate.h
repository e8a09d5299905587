#pragma once

#include "core/circuit/Accesses.h"

#include <set>

namespace swordsim::circuit {

/// Turns high impedance into plain logic. A net is 1 where any driver drives a 1, or where none drives it and it is
/// pulled up. `floating` are the nets that float while nothing drives them, as those behind an inout port do.
void resolveTristates(Circuit& circuit, std::set<int> floating, const Bits& pulledUp);

} // namespace swordsim::circuit
