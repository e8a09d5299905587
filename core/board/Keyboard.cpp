#include "core/board/Keyboard.h"

#include "core/board/Ps2Codes.h"

#include <algorithm>

namespace swordsim {

Ps2Bytes Keyboard::strokeOf(const ScanCode& key, bool released) const {
    Ps2Bytes bytes;
    if (!settings_.scans)
        return bytes;
    if (key.extended)
        bytes.push_back(extendedPrefix);
    if (released)
        bytes.push_back(releasePrefix);
    bytes.push_back(key.code);
    return bytes;
}

Ps2Bytes Keyboard::act(SimTime now, const Action& action) {
    const bool down = action.kind == Action::Kind::KeyDown;
    const ScanCode* key = down || action.kind == Action::Kind::KeyUp ? findKey(action.target) : nullptr;
    if (!key || down == (std::ranges::count(held_, key) != 0))
        return {};
    if (down) {
        held_.push_back(key);
        nextRepeat_ = now + settings_.firstRepeat;
    } else {
        if (key == held_.back())
            nextRepeat_ = never;
        std::erase(held_, key);
    }
    return strokeOf(*key, !down);
}

Ps2Bytes Keyboard::obey(std::uint8_t command, std::uint8_t argument) {
    using namespace ps2code;
    constexpr std::uint8_t codeSet = 2;
    switch (command) {
    case Reset:
        settings_ = {};
        lamps_ = 0;
        return {SelfTestPassed};
    case AskId:
        return {0xAB, 0x83};
    case SelectCodeSet:
        return argument == 0 ? Ps2Bytes{codeSet} : Ps2Bytes{};
    case SetLamps:
        lamps_ = argument & 7;
        break;
    case SetRate:
        setRepeats(argument);
        break;
    case Enable:
        settings_.scans = true;
        break;
    case Disable:
    case SetDefaults:
        settings_ = {.scans = command == SetDefaults};
        break;
    default:
        break;
    }
    return {};
}

/// Bits 6 and 5 give the delay, from 250 ms to 1 s. The others give the rate, from 30 down to 2 keys a second.
void Keyboard::setRepeats(std::uint8_t code) {
    constexpr SimTime unit = std::chrono::microseconds(4167);
    settings_.firstRepeat = std::chrono::milliseconds(250) * (1 + (code >> 5 & 3));
    settings_.repeatInterval = unit * (8 + (code & 7)) * (1 << (code >> 3 & 3));
}

Ps2Bytes Keyboard::repeat() {
    nextRepeat_ += settings_.repeatInterval;
    return strokeOf(*held_.back(), false);
}

void Keyboard::describe(BoardView& view) const {
    for (const ScanCode* key : held_)
        view.keys.emplace(key->name);
    view.keyboardLamps = lamps_;
}

} // namespace swordsim
