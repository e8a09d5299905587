#pragma once

#include "core/schematic/Drivers.h"

namespace swordsim::schematic {

/// Which drivers of a sheet are drawn as they are, and which are folded into boxes.
struct Folding {
    struct Box {
        std::vector<int> drivers;
        std::string text; ///< What kind of thing it holds.
        bool opens = true;
    };

    Folding(const circuit::Circuit& circuit, const Drivers& drivers, const Sheet& sheet);

    std::vector<int> drawn;
    std::vector<Box> boxes;
};

} // namespace swordsim::schematic
