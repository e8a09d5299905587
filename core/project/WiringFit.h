#pragma once

#include "core/base/Problem.h"
#include "core/board/BoardSpec.h"
#include "core/project/WiringPorts.h"
#include "core/xilinx/Constraints.h"

namespace swordsim {

/// A bit of a port that the top has, and the package pin that it is on.
struct PlacedBit {
    PortBit bit;
    PortDirection direction;
    std::string package;
    Location where;
    bool isDifferential = false;
    bool isPulledUp = false;
};

std::vector<PlacedBit> placedBits(const std::vector<Placement>& placements, const Elaboration& elaboration);

struct BoardChoice {
    BoardSpec board; ///< Without an id if neither the part nor the pins suggest one.
    bool pinsFit = false;
};

/// Chooses by the FPGA that the vendor's project names, if it names one, and then by the pins.
BoardChoice chooseBoard(const std::string& part, const std::vector<PlacedBit>& bits, Problems& problems);
/// For a board that the user has named. False only if the pins are clearly those of another.
bool pinsMayFit(const BoardSpec& board, const std::vector<PlacedBit>& bits);

} // namespace swordsim
