#include "core/board/Ps2Keyboard.h"

#include <algorithm>
#include <bit>

namespace swordsim {
namespace {

using namespace std::chrono_literals;

constexpr SimTime quarterBit = 20us;
constexpr int quartersInFrame = 4 * 11;
constexpr SimTime gapBetweenFrames = 1ms;
constexpr SimTime firstRepeat = 500ms;
constexpr SimTime repeatInterval = 100ms;

/// Start bit, data from bit 0, odd parity, stop bit.
unsigned frameOf(std::uint8_t byte) {
    return unsigned{byte} << 1 | (std::popcount(byte) % 2 == 0 ? 1U << 9 : 0) | 1U << 10;
}

} // namespace

void Ps2Keyboard::act(SimTime now, const Action& action) {
    const bool down = action.kind == Action::Kind::KeyDown;
    const ScanCode* key = down || action.kind == Action::Kind::KeyUp ? findKey(action.target) : nullptr;
    if (!key || down == (std::ranges::count(held_, key) != 0))
        return;
    if (down) {
        held_.push_back(key);
        nextRepeat_ = now + firstRepeat;
    } else {
        if (key == held_.back())
            nextRepeat_ = never;
        std::erase(held_, key);
    }
    send(now, *key, !down);
}

void Ps2Keyboard::send(SimTime now, const ScanCode& key, bool released) {
    if (key.extended)
        queue_.push_back(extendedPrefix);
    if (released)
        queue_.push_back(releasePrefix);
    queue_.push_back(key.code);
    if (nextStep_ == never)
        nextStep_ = now;
}

void Ps2Keyboard::step() {
    if (queue_.empty()) {
        nextStep_ = never;
        return;
    }
    // Data changes in the middle of the clock's high time.
    dataHigh_ = (frameOf(queue_.front()) >> quarter_ / 4 & 1) != 0;
    clockHigh_ = quarter_ % 4 == 0 || quarter_ % 4 == 3;
    if (++quarter_ == quartersInFrame) {
        log_.add({nextStep_, queue_.front()});
        queue_.erase(queue_.begin());
        quarter_ = 0;
        nextStep_ += gapBetweenFrames;
    }
    nextStep_ += quarterBit;
}

void Ps2Keyboard::drive(SimTime now, PinWord /*outputs*/, PinWord& inputs) {
    for (; nextRepeat_ <= now; nextRepeat_ += repeatInterval)
        send(now, *held_.back(), false);
    while (nextStep_ <= now)
        step();
    clock_->setActive(inputs, clockHigh_);
    data_->setActive(inputs, dataHigh_);
}

void Ps2Keyboard::describe(SimTime /*now*/, BoardView& view) const {
    for (const ScanCode* key : held_)
        view.keys.emplace(key->name);
    view.scanCodes = log_.entries();
}

} // namespace swordsim
