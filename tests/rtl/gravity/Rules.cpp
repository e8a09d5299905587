#include "tests/rtl/gravity/Rules.h"

#include <algorithm>

namespace swordsim::gravity {

std::string Rules::tick(int switches, bool pullUp, const std::optional<Obstacle>& entered) {
    if (switches == 0)
        *this = Rules();
    scene.mode = scene.hearts == 0 ? "OVER" : std::array{"TITLE", "PLAY", "PAUSE", "OVER"}[switches];
    if (scene.mode == "OVER")
        moveTrail(0);
    if (scene.mode != "PLAY")
        return entered ? "an obstacle entered outside play" : "";

    const bool atEdge = scene.playerY == 20 || scene.playerY == 420;
    moveTrail(std::abs(speed) > 1 && !atEdge ? -speed / 4 : 0);
    if (++ticks_ % 3 == 0) {
        for (const auto& [down, life] : {std::pair{4, 6}, {14, 8}, {24, 10}, {34, 8}, {44, 6}})
            scene.trail.push_back({152, scene.playerY + down, life});
        std::sort(scene.trail.begin(), scene.trail.end());
    }
    movePlayer(pullUp);
    moveObstacles();
    std::string broken = admit(entered);
    collide();
    return broken;
}

void Rules::moveTrail(int drift) {
    for (Particle& particle : scene.trail)
        particle = {particle.x - 4, particle.y + drift, particle.life - 1};
    std::erase_if(scene.trail, [](const Particle& particle) { return particle.life == 0; });
}

void Rules::movePlayer(bool pullUp) {
    speed = std::clamp(speed + (pullUp ? -1 : 1), -10, 10);
    scene.playerY = std::clamp(scene.playerY + speed, 20, 420);
    if (scene.playerY == 20 || scene.playerY == 420)
        speed = 0;
}

void Rules::moveObstacles() {
    travel_ += 4;
    for (Obstacle& obstacle : scene.obstacles) {
        if (!obstacle.active)
            continue;
        obstacle.x -= 4;
        if (obstacle.x + obstacle.width < -100) {
            obstacle = {};
            scene.score = std::min(scene.score + 1, 9999);
        }
    }
}

std::string Rules::admit(const std::optional<Obstacle>& entered) {
    const int slot = entries_ % 10;
    if (!entered)
        return travel_ >= (entries_ == 0 ? 80 : 180) && !scene.obstacles[slot].active ? "an obstacle is late" : "";
    if (travel_ < 80 || scene.obstacles[slot].active)
        return "an obstacle is early";
    const auto [active, x, y, width, height, kind] = *entered;
    if (width < 20 || width > 80 || height < 20 || height > 150 || y < 20 || y + height > 460)
        return "an obstacle is outside its limits";
    scene.obstacles[slot] = {true, 640, y, width, height, std::array{0, 2, 1, 3, 2, 0, 1, 3, 2, 1}[slot]};
    ++entries_;
    travel_ = 0;
    return "";
}

void Rules::collide() {
    const auto touches = [&](const Obstacle& o) {
        return o.active && std::max(o.x, 160) < std::min(o.x + o.width, 200) &&
               std::max(o.y, scene.playerY) < std::min(o.y + o.height, scene.playerY + 40);
    };
    if (safeTicks > 0) {
        --safeTicks;
    } else if (std::any_of(scene.obstacles.begin(), scene.obstacles.end(), touches)) {
        safeTicks = 60;
        if (--scene.hearts == 0)
            scene.mode = "OVER";
    }
}

} // namespace swordsim::gravity
