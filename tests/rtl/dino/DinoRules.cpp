#include "tests/rtl/dino/DinoRules.h"

#include <algorithm>

namespace swordsim::dino {

void RunnerRules::keyDown(const std::string& key) {
    held_.push_back(key);
    tapped_ = key;
}

void RunnerRules::keyUp(const std::string& key) {
    std::erase(held_, key);
}

void RunnerRules::tick() {
    const std::string key = tapped_.empty() && !held_.empty() ? held_.back() : tapped_;
    tapped_.clear();
    const bool inAir = ticksInAir_ > 0 || key == "Up" || key == "Space" || key == "W" || key == "I";
    if (inAir)
        ticksInAir_ = (ticksInAir_ + 1) % 31;
    ducking_ = !inAir && (key == "Down" || key == "S" || key == "K");
}

int RunnerRules::y() const {
    return groundY - ticksInAir_ * (31 - ticksInAir_) / 2;
}

RunnerRules::Touch RunnerRules::touches(const Obstacle& obstacle) const {
    auto poses = std::pair(Pose::StrideA, Pose::StrideB);
    if (ticksInAir_ > 0)
        poses = {Pose::Leap, Pose::Leap};
    else if (ducking_)
        poses = {Pose::DuckA, Pose::DuckB};
    int count = 0;
    for (const Pose pose : {poses.first, poses.second}) {
        for (const bool wingsUp : {false, true})
            count += runnerSprite(pose, y()).touches(obstacleSprite(obstacle.kind, obstacle.x, wingsUp));
    }
    if (count == 0)
        return Touch::None;
    return count == 4 ? Touch::All : Touch::Some;
}

Micros WorldRules::stepTime() const {
    return timing_.firstStep - timing_.speedUp * std::min(steps_ / 1500, 20);
}

int WorldRules::sky() const {
    constexpr int day = 700 * 20;
    constexpr int night = 200 * 20;
    if (steps_ < day)
        return 15;
    const int sinceDusk = steps_ % day;
    return sinceDusk < night ? std::max(15 - sinceDusk / 32, 0) : std::min((sinceDusk - night) / 32, 15);
}

void WorldRules::advanceTo(Micros sinceStart, const std::vector<Obstacle>& seen) {
    std::optional<std::pair<int, Micros>> draw;
    for (; nextStep_ <= sinceStart; nextStep_ += stepTime()) {
        ++steps_;
        for (Obstacle& obstacle : obstacles_)
            --obstacle.x;
        if (!draw && nextStep_ - lastEntry_ >= timing_.gap && steps_ >= nextDraw_)
            draw = {steps_, nextStep_};
    }
    std::erase_if(obstacles_, [](const Obstacle& obstacle) { return obstacle.x <= 0; });
    if (!draw)
        return;
    if (!seen.empty() && seen.back().x == 700 - (steps_ - draw->first)) {
        obstacles_.push_back(seen.back());
        lastEntry_ = draw->second;
    } else {
        nextDraw_ = draw->first + 53;
    }
}

} // namespace swordsim::dino
