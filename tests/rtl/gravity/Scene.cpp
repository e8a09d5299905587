#include "tests/rtl/gravity/Scene.h"

#include "tests/support/Rig.h"

#include <algorithm>
#include <sstream>

namespace swordsim::gravity {
namespace {

struct Registers {
    std::string mode, playerY, hearts, score, obstacles, trail;
};

std::string field(const std::string& array, int slot, const char* name) {
    return array + "[" + std::to_string(slot) + "]." + name;
}

Scene readScene(Rig& rig, const Registers& from) {
    const auto read = [&](const std::string& name) { return static_cast<int>(rig.read(name)); };
    Scene scene;
    scene.mode = rig.text(from.mode);
    scene.playerY = read(from.playerY);
    scene.hearts = read(from.hearts);
    const int digits = read(from.score);
    for (int shift = 12; shift >= 0; shift -= 4)
        scene.score = scene.score * 10 + (digits >> shift & 0xF);
    for (int slot = 0; slot < 10; ++slot) {
        const auto get = [&](const char* name) { return read(field(from.obstacles, slot, name)); };
        if (get("active"))
            scene.obstacles[slot] = {true, get("x"), get("y"), get("width"), get("height"), get("kind")};
    }
    for (int slot = 0; slot < 41; ++slot) {
        const auto get = [&](const char* name) { return read(field(from.trail, slot, name)); };
        if (const int life = get("life"))
            scene.trail.push_back({get("x"), get("y"), life});
    }
    std::sort(scene.trail.begin(), scene.trail.end());
    return scene;
}

} // namespace

Scene liveScene(Rig& rig) {
    return readScene(rig, {"game.control.mode_q", "game.player.y_q", "game.lives.hearts_q", "game.scoring.digits_q",
                           "game.field.slots_q", "game.trail.slots_q"});
}

Scene shownScene(Rig& rig) {
    const std::string copy = "snapshot.shown_q.";
    return readScene(
        rig, {copy + "mode", copy + "player_y", copy + "hearts", copy + "score", copy + "obstacles", copy + "trail"});
}

void place(Rig& rig, int slot, const Obstacle& obstacle) {
    const auto set = [&](const char* name, int value) { rig.write(field("game.field.slots_q", slot, name), value); };
    set("active", obstacle.active);
    set("x", obstacle.x);
    set("y", obstacle.y);
    set("width", obstacle.width);
    set("height", obstacle.height);
    set("kind", obstacle.kind);
}

std::string describe(const Scene& scene) {
    std::ostringstream text;
    text << scene.mode << ", y " << scene.playerY << ", hearts " << scene.hearts << ", score " << scene.score << ",";
    for (const Obstacle& o : scene.obstacles)
        text << " [" << o.x << "," << o.y << " " << o.width << "x" << o.height << " " << o.kind << "]";
    for (const Particle& p : scene.trail)
        text << " (" << p.x << "," << p.y << " " << p.life << ")";
    return text.str();
}

} // namespace swordsim::gravity
