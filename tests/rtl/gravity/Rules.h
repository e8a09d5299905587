#pragma once

#include "tests/rtl/gravity/Scene.h"

#include <optional>

namespace swordsim::gravity {

/// The rules of the game, one tick at a time. Chance is not modelled: it is told which obstacle entered.
class Rules {
public:
    /// `switches` is SW2 and SW1 as a number. Returns the rule that the entry, or the lack of one, breaks; or nothing.
    std::string tick(int switches, bool pullUp, const std::optional<Obstacle>& entered);

    Scene scene;
    int speed = 0;
    int safeTicks = 0;

private:
    void moveTrail(int drift);
    void movePlayer(bool pullUp);
    void moveObstacles();
    std::string admit(const std::optional<Obstacle>& entered);
    void collide();

    int ticks_ = 0;
    int entries_ = 0;
    int travel_ = 0;
};

} // namespace swordsim::gravity
