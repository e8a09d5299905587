#pragma once

#include "core/base/SimTime.h"

#include <span>

namespace swordsim {

/// The rates that terminals offer, from the slowest.
std::span<const int> standardBauds();

/// The rate of a serial line with 8N1 frames. `edges` are the times at which it changed, the first of them a fall.
/// Where several rates would do, `expected` is preferred.
int findBaud(std::span<const SimTime> edges, int expected);

} // namespace swordsim
