#include "tests/rtl/snakes/SnakePlayer.h"

#include <cmath>

namespace swordsim {

namespace {

constexpr SnakeRules walledRules{{1, 1}, {38, 28}, {10, 5}, 16, false};
constexpr SnakeRules openRules{{0, 0}, {31, 19}, {17, 10}, 20, true};

constexpr std::array wayNames{"UP", "DOWN", "LEFT", "RIGHT"};
constexpr std::array wayKeys{"X3Y1", "X4Y1", "X4Y0", "X4Y2"};
constexpr std::array wayBytes{"01 F1", "02 F2", "03 F3", "04 F4"};

// The walled games are told that their clock is this slow, which speeds up everything but the picture. The Bluetooth
// game must keep its baud rate, so only its steps are shortened.
constexpr int fastClockHz = 4 * 9391;
constexpr int fastStepMs = 16;
constexpr SimTime twoBytes = 2200us;

Rig makeRig(Snake snake, Pace pace) {
    const char* name = std::array{"snake-classic", "snake-levels", "snake-bluetooth"}[static_cast<int>(snake)];
    if (pace == Pace::Real)
        return Rig(name);
    if (snake == Snake::Bluetooth)
        return Rig(name, {{"StepMs", fastStepMs}});
    return Rig(name, {{"ClockHz", fastClockHz}});
}

SimTime scaled(SimTime time, Snake snake, Pace pace) {
    return pace == Pace::Fast && snake != Snake::Bluetooth ? fromSeconds(seconds(time) * fastClockHz / 25e6) : time;
}

} // namespace

SnakePlayer::SnakePlayer(Snake snake, Pace pace)
    : snake_(snake), pace_(pace), rules_(snake == Snake::Bluetooth ? openRules : walledRules), model_(rules_),
      rig_(makeRig(snake, pace)) {}

void SnakePlayer::begin(int level) {
    level_ = level;
    if (snake_ == Snake::Levels) {
        rig_.act("set SW" + std::to_string(level) + " 1");
        if (pace_ == Pace::Real)
            rig_.write("game.control.waited_q", 1); // The welcome screen has a test of its own.
        else
            wait(6s);
    } else if (snake_ == Snake::Bluetooth) {
        tap(Way::Down);
        for (int i = 0; i < level; ++i)
            tap(Way::Right);
        tap(Way::Up);
        rig_.act("set SW0 1");
    }
    startMoving();
}

void SnakePlayer::beginAgain() {
    if (snake_ == Snake::Bluetooth) {
        rig_.act("set SW2 1");
        wait(1ms);
        rig_.act("set SW2 0");
    } else {
        wait(4s);
    }
    if (snake_ == Snake::Levels) {
        tap("X0Y3");
        wait(6s);
    }
    startMoving();
}

void SnakePlayer::startMoving() {
    wait(5ms);
    model_ = SnakeModel(rules_);
    rig_.act("press X4Y2");
    require(rig_.runUntilChange("game.control.state_q", scaled(30ms, snake_, pace_)), "the key did not begin the game");
    lastStep_ = rig_.now();
    rig_.act("release X4Y2");
    wait(20ms);
    require(rules_.restsAtFirst || food() == Cell{24, 10}, "the first apple is misplaced");
    compare();
}

void SnakePlayer::steer(Way way) {
    const bool rested = !model_.moving();
    model_.press(way);
    if (snake_ == Snake::Bluetooth) {
        const SimTime end = rig_.now() + twoBytes;
        rig_.act(std::string("uart ") + wayBytes[static_cast<int>(way)]);
        if (rested && rig_.runUntilChange("game.field.steering.direction_q", twoBytes))
            lastStep_ = rig_.now();
        rig_.run(end - rig_.now());
    } else {
        tap(way);
    }
    compare();
}

SnakeModel::Outcome SnakePlayer::step() {
    const Cell oldFood = food();
    const SnakeModel::Outcome outcome = model_.step(oldFood);
    const bool came =
        rig_.runUntilChange(model_.dead() ? "game.field.dead_q" : "game.field.body.cubes_q[0]", 2 * interval());
    require(came, model_.dead() ? "no crash" : "no step");
    const double share = seconds(rig_.now() - lastStep_) / seconds(interval());
    require(std::abs(share - 1) < 0.005, "a step took " + std::to_string(share) + " of its time");
    lastStep_ = rig_.now();

    wait(snake_ == Snake::Bluetooth ? 300us : 3000us); // The food counter may have the whole body to pass.
    require(outcome == SnakeModel::Outcome::Ate || food() == oldFood, "the food moved uneaten");
    compare();
    return outcome;
}

SnakeModel::Outcome SnakePlayer::hunt() {
    const Way way = model_.wayTo(food());
    if (way != model_.way() || !model_.moving())
        steer(way);
    return step();
}

void SnakePlayer::feed() {
    if (!model_.moving())
        steer(Way::Right);
    putFood(model_.body().front().next(model_.way()));
    step();
}

void SnakePlayer::tap(const std::string& key) {
    rig_.act("press " + key);
    wait(30ms);
    rig_.act("release " + key);
    wait(20ms);
}

void SnakePlayer::tap(Way way) {
    tap(wayKeys[static_cast<int>(way)]);
}

void SnakePlayer::wait(SimTime time) {
    rig_.run(scaled(time, snake_, pace_));
}

void SnakePlayer::putFood(Cell cell) {
    rig_.write("game.field.food.food_q", cell.x << 6 | cell.y);
}

Cell SnakePlayer::food() {
    return {static_cast<int>(rig_.read("food_x")), static_cast<int>(rig_.read("food_y"))};
}

std::deque<Cell> SnakePlayer::cubes() {
    std::deque<Cell> cubes(rig_.read("length"));
    for (std::size_t i = 0; i < cubes.size(); ++i) {
        const auto at = static_cast<int>(rig_.read("game.field.body.cubes_q[" + std::to_string(i) + "].at"));
        cubes[i] = {at >> 6, at & 63};
    }
    return cubes;
}

int SnakePlayer::pressesInStep() const {
    const SimTime press = snake_ == Snake::Bluetooth ? twoBytes : scaled(50ms, snake_, pace_);
    return static_cast<int>(interval() * 4 / 5 / press);
}

void SnakePlayer::compare() {
    require(cubes() == model_.body(), "the cubes differ");
    require(rules_.contains(food()) && !model_.covers(food()), "the food is not on a free cell");

    const int score = model_.meals() << level_;
    const bool over = snake_ != Snake::Bluetooth && (model_.dead() || (snake_ == Snake::Levels && score >= 100));
    require(rig_.text("state") == (over ? "DIE" : "PLAY"), "the state is " + rig_.text("state"));
    require(snake_ == Snake::Bluetooth || rig_.read("score") == score, "the score differs");

    const std::string direction = rig_.text("direction");
    if (rules_.restsAtFirst && (model_.dead() || !model_.moving()))
        require(direction == "STOP", "a still snake's direction is " + direction);
    else if (!model_.dead())
        require(direction == wayNames[static_cast<int>(model_.way())], "the direction is " + direction);
}

void SnakePlayer::require(bool holds, const std::string& what) {
    if (!holds && agrees())
        difference_ = "at " + exactTime(rig_.now()) + ": " + what;
}

SimTime SnakePlayer::interval() const {
    const std::array easy{250ms, 500ms, pace_ == Pace::Real ? 800ms : std::chrono::milliseconds(fastStepMs)};
    return scaled(SimTime(easy[static_cast<int>(snake_)]) / (1 << level_), snake_, pace_);
}

} // namespace swordsim
