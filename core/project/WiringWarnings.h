#pragma once

#include "core/base/Problem.h"
#include "core/project/WiringFit.h"

#include <set>

namespace swordsim {

/// Warns of constraint lines that the vendor's tools would drop, and of what would give no bitstream. Each kind of
/// fault is told once, at its first line. Throws Error for a line that cannot be read. Files for other tops are passed
/// over.
void checkConstraints(const std::vector<Placement>& placements, const Elaboration& elaboration, Problems& problems);

/// Warns of ports, and of bits of ports, that are on no pin. `placed` has the names of the port bits that are on one.
void checkUnplacedPorts(const std::set<std::string>& placed, const std::vector<Placement>& placements,
                        const Elaboration& elaboration, Problems& problems);

} // namespace swordsim
