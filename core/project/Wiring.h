#pragma once

#include "core/files/Findings.h"
#include "core/project/Survey.h"
#include "core/project/WiringRecord.h"
#include "core/toolchain/Elaboration.h"

namespace swordsim {

/// The board of a design, and which bit of which port is on each of its pins.
struct Wiring {
    struct PortBit {
        std::size_t port = 0;
        int bit = 0; ///< From 0, whatever the declared range.
        std::string name;
    };

    /// Binds by package pin, or as design.toml's pins say. Throws Error, with file and line.
    Wiring(const Survey& survey, const Elaboration& elaboration, Findings& findings);

    BoardSpec board;
    std::map<std::string, PortBit> onPin; ///< By the pin's name.
    std::set<std::string> heldLow;        ///< Key rows that the constraints name but no port drives.
    std::optional<std::size_t> clockPort;
    std::int64_t clockHz = 0;
    WiringRecord record;
};

} // namespace swordsim
