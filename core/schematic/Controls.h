#pragma once

#include "core/design/Design.h"
#include "core/schematic/Schematic.h"

namespace swordsim::schematic {

/// A switch or a button of the board, and the bit of an input that it sets.
struct Control {
    std::string name;
    bool isSwitch = true;
    std::string bit; ///< The name of the bit, such as "sw[3]".
};

/// For each input symbol, the controls that reach it through nothing but wires and inverters, from its highest bit.
std::map<int, std::vector<Control>> controlsOf(const Schematic& schematic, const Design& design);

} // namespace swordsim::schematic
