#pragma once

#include <array>
#include <string>
#include <tuple>
#include <vector>

namespace swordsim {

class Rig;

namespace gravity {

struct Obstacle {
    bool active = false;
    int x = 0;
    int y = 0;
    int width = 0;
    int height = 0;
    int kind = 0;

    bool operator==(const Obstacle&) const = default;
};

struct Particle {
    int x = 0;
    int y = 0;
    int life = 0;

    bool operator==(const Particle&) const = default;
    bool operator<(const Particle& other) const {
        return std::tie(x, y, life) < std::tie(other.x, other.y, other.life);
    }
};

/// The state of a game, in the terms of its rules.
struct Scene {
    std::string mode = "TITLE";
    int playerY = 220;
    int hearts = 5;
    int score = 0;
    std::array<Obstacle, 10> obstacles{};
    std::vector<Particle> trail; ///< The living ones, sorted.

    bool operator==(const Scene&) const = default;
};

/// The registers of the game itself.
Scene liveScene(Rig& rig);
/// The copy that the picture is drawn from.
Scene shownScene(Rig& rig);

/// Puts an obstacle into a live slot.
void place(Rig& rig, int slot, const Obstacle& obstacle);

/// For the message of a failed comparison.
std::string describe(const Scene& scene);

} // namespace gravity
} // namespace swordsim
