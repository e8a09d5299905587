#pragma once

#include "core/board/SparePins.h"
#include "core/design/Design.h"

namespace swordsim {

/// What a build keeps of how its design is wired to the board.
struct WiringRecord {
    std::map<std::string, std::string> ports; ///< For each pin that is used, the port bit on it.
    std::vector<SparePin> sparePins;
    bool statesBaud = false;

    void fields(auto& record) { record(ports, sparePins, statesBaud); }

    /// Puts the ports on the pins of the board, and plugs in what the design needs. The manifest must have its clock.
    void applyTo(Design::Parts& parts) const;
};

} // namespace swordsim
