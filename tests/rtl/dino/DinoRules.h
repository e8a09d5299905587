#pragma once

#include "tests/rtl/dino/DinoArt.h"

#include <chrono>
#include <string>
#include <vector>

/// The rules of docs/games/dino.md, written without regard to how the RTL keeps them.
namespace swordsim::dino {

using Micros = std::chrono::microseconds;

struct Timing {
    Micros tick{20'964};
    Micros firstStep{3000};
    Micros speedUp{71};
    Micros gap{720'000};
};

struct Obstacle {
    int kind = 0;
    int x = 0;

    bool operator==(const Obstacle&) const = default;
};

class RunnerRules {
public:
    void keyDown(const std::string& key);
    void keyUp(const std::string& key);
    void tick();

    int y() const;
    bool ducking() const { return ducking_; }
    /// How many of the pictures that runner and obstacle may be showing touch each other.
    enum class Touch { None, Some, All };
    Touch touches(const Obstacle& obstacle) const;

private:
    std::vector<std::string> held_;
    std::string tapped_;
    int ticksInAir_ = 0;
    bool ducking_ = false;
};

class WorldRules {
public:
    explicit WorldRules(const Timing& timing) : timing_(timing), nextStep_(timing.firstStep) {}

    /// Takes every step up to `sinceStart`. The rules say when the next obstacle is chosen, but the choice is random.
    /// So the kind is taken from the obstacle in `seen` that entered at that step. If there is none, the choice was
    /// "nothing".
    void advanceTo(Micros sinceStart, const std::vector<Obstacle>& seen);

    const std::vector<Obstacle>& obstacles() const { return obstacles_; } ///< From left to right.
    int steps() const { return steps_; }
    int score() const { return steps_ / 20 % 10'000; }
    Micros stepTime() const;
    int sky() const;

private:
    Timing timing_;
    Micros nextStep_;
    Micros lastEntry_{};
    int steps_ = 0;
    int nextDraw_ = 0;
    std::vector<Obstacle> obstacles_;
};

} // namespace swordsim::dino
