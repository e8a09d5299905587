#pragma once

#include "core/board/BoardSpec.h"

namespace swordsim {

/// A pin that the design uses, but that leads to none of the board's parts. A part is plugged in for it.
struct SparePin {
    /// A pulled-up switch connects the pin to ground, so the pin reads 1 while the switch is down.
    enum class Use { Switch, PulledUpSwitch, Lamp, Speaker };

    std::string name;
    std::string package;
    Use use = Use::Lamp;

    void fields(auto& record) { record(name, package, use); }
};

/// Puts a design on a board. `ports` has the port bit for each pin that is used, by the pin's name. The spare pins
/// get their parts on a strip below the board, with the first pin at the right. Those that find no room among the 64
/// inputs and the 64 outputs are left out.
void connectPorts(BoardSpec& board, const std::map<std::string, std::string>& ports,
                  const std::vector<SparePin>& spare);

} // namespace swordsim
