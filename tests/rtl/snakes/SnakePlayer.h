#pragma once

#include "tests/rtl/snakes/SnakeModel.h"
#include "tests/support/Rig.h"

#include <string>

namespace swordsim {

enum class Snake { Classic, Levels, Bluetooth };

/// Fast builds the design with shortened times.
enum class Pace { Real, Fast };

/// Plays a snake through its real inputs, with the reference model beside it. After every press and step it compares
/// the two, and keeps the first difference.
class SnakePlayer {
public:
    SnakePlayer(Snake snake, Pace pace);

    /// From power-on to PLAY, at level 0, 1 or 2.
    void begin(int level = 0);
    /// From the end of a game to PLAY, at the same level.
    void beginAgain();
    /// Presses and releases a direction: on the phone where there is one, else on the matrix.
    void steer(Way way);
    /// Waits for the next step, and checks when it comes.
    SnakeModel::Outcome step();
    /// Steers for the food and takes one step.
    SnakeModel::Outcome hunt();
    /// Moves the food in front of the head and takes one step.
    void feed();

    /// Holds a key of the matrix for 30 ms, and waits until its release is seen.
    void tap(const std::string& key);
    void tap(Way way);
    /// Runs for a time of the written rules, which is shorter in a fast build.
    void wait(SimTime time);
    void putFood(Cell cell);

    Rig& rig() { return rig_; }
    const SnakeRules& rules() const { return rules_; }
    const SnakeModel& model() const { return model_; }
    Cell food();
    std::deque<Cell> cubes();
    /// How many presses fit into one step.
    int pressesInStep() const;
    /// When the snake last moved, crashed or set off.
    SimTime lastStep() const { return lastStep_; }
    bool agrees() const { return difference_.empty(); }
    const char* difference() const { return difference_.c_str(); }

private:
    void startMoving();
    void compare();
    void require(bool holds, const std::string& what);
    SimTime interval() const;

    Snake snake_;
    Pace pace_;
    SnakeRules rules_;
    SnakeModel model_;
    Rig rig_;
    int level_ = 0;
    SimTime lastStep_{};
    std::string difference_;
};

} // namespace swordsim
