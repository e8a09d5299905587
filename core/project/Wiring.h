#pragma once

#include "core/files/Findings.h"
#include "core/project/Survey.h"
#include "core/project/WiringPorts.h"
#include "core/project/WiringRecord.h"

namespace swordsim {

/// The board of a design, and which bit of which port is on each of its pins.
struct Wiring {
    /// Binds by package pin, or as design.toml's pins say. Throws Error, with file and line.
    Wiring(const Survey& survey, const Elaboration& elaboration, Findings& findings);

    BoardSpec board;                      ///< With parts for the spare pins that the design uses.
    std::map<std::string, PortBit> onPin; ///< By the pin's name.
    std::set<std::string> heldLow;        ///< Key rows that the constraints name but no port drives.
    std::set<std::string> pulledUp;       ///< Pins for which the constraints turn on the FPGA's pull-up.
    bool undrivenOutputsFloat = true;     ///< They do with Vivado, but ISE ties them to 0.
    std::optional<std::size_t> clockPort;
    std::int64_t clockHz = 0;
    WiringRecord record;
};

} // namespace swordsim
