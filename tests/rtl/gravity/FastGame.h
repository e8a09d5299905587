#pragma once

#include "tests/support/Rig.h"

namespace swordsim::gravity {

/// The game with a tick every ten lines. It rests just after a tick, so that a switch moved now counts for the next.
class FastGame : public Rig {
public:
    FastGame() : Rig("gravity", {{"TickHz", 3125}}) {
        while (read("game.pace.left_q") != 6)
            run(32us);
    }

    void tick(int count = 1) { run(count * 320us); }
    void set(const std::string& name, bool up) { act("set " + name + (up ? " 1" : " 0")); }
};

} // namespace swordsim::gravity
