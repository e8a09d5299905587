#include "core/board/Keyboard.h"

#include <algorithm>

namespace swordsim {
namespace {

constexpr SimTime firstRepeat = std::chrono::milliseconds(500);
constexpr SimTime repeatInterval = std::chrono::milliseconds(100);

Ps2Bytes strokeOf(const ScanCode& key, bool released) {
    Ps2Bytes bytes;
    if (key.extended)
        bytes.push_back(extendedPrefix);
    if (released)
        bytes.push_back(releasePrefix);
    bytes.push_back(key.code);
    return bytes;
}

} // namespace

Ps2Bytes Keyboard::act(SimTime now, const Action& action) {
    const bool down = action.kind == Action::Kind::KeyDown;
    const ScanCode* key = down || action.kind == Action::Kind::KeyUp ? findKey(action.target) : nullptr;
    if (!key || down == (std::ranges::count(held_, key) != 0))
        return {};
    if (down) {
        held_.push_back(key);
        nextRepeat_ = now + firstRepeat;
    } else {
        if (key == held_.back())
            nextRepeat_ = never;
        std::erase(held_, key);
    }
    return strokeOf(*key, !down);
}

Ps2Bytes Keyboard::repeat() {
    nextRepeat_ += repeatInterval;
    return strokeOf(*held_.back(), false);
}

void Keyboard::describe(BoardView& view) const {
    for (const ScanCode* key : held_)
        view.keys.emplace(key->name);
}

} // namespace swordsim
