#include "tests/rtl/dino/DinoRig.h"

#include "core/base/Error.h"

#include <algorithm>

using namespace std::chrono_literals;

namespace swordsim::dino {
namespace {

void waitFor(Rig& rig, const std::string& state) {
    while (rig.text("game.control.state_q") != state) {
        if (!rig.runUntilChange("game.control.state_q", 100ms))
            throw Error("the game never reached " + state);
    }
}

} // namespace

void start(Rig& rig) {
    rig.act("keydown Enter");
    rig.act("keyup Enter");
    waitFor(rig, "RUN");
}

void tap(Rig& rig, const std::string& key) {
    rig.act("keydown " + key);
    rig.act("keyup " + key);
    rig.run(12ms);
}

std::vector<Obstacle> obstacles(Rig& rig) {
    std::vector<Obstacle> found;
    for (int i = 0; i < 3; ++i) {
        const std::string slot = "game.obstacles.slots_q[" + std::to_string(i) + "]";
        if (rig.read(slot + ".active"))
            found.push_back({static_cast<int>(rig.read(slot + ".kind")), static_cast<int>(rig.read(slot + ".x"))});
    }
    std::sort(found.begin(), found.end(), [](const Obstacle& a, const Obstacle& b) { return a.x < b.x; });
    return found;
}

void place(Rig& rig, const Obstacle& obstacle) {
    rig.write("game.obstacles.slots_q[2].kind", obstacle.kind);
    rig.write("game.obstacles.slots_q[2].x", obstacle.x);
    rig.write("game.obstacles.slots_q[2].active", 1);
}

void crash(Rig& rig) {
    place(rig, {7, 130});
    waitFor(rig, "OVER");
}

} // namespace swordsim::dino
