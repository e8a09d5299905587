#pragma once

#include "tests/rtl/dino/DinoRules.h"
#include "tests/support/Rig.h"

namespace swordsim::dino {

/// Taps a key that neither jumps nor ducks, and stops on the clock on which the run begins.
void start(Rig& rig);
/// Presses and releases a key, and waits for both to arrive.
void tap(Rig& rig, const std::string& key);

/// The active obstacles, from left to right.
std::vector<Obstacle> obstacles(Rig& rig);
/// Puts an obstacle in the last slot, which the game does not use in the first two seconds.
void place(Rig& rig, const Obstacle& obstacle);
/// Ends the run on a cactus, and stops on the clock on which it ends.
void crash(Rig& rig);

} // namespace swordsim::dino
