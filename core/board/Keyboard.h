#pragma once

#include "core/board/Action.h"
#include "core/board/Ps2Link.h"
#include "core/board/ScanCodes.h"

namespace swordsim {

/// The keys of a PS/2 keyboard, and the codes of set 2 that they make.
class Keyboard {
public:
    Ps2Bytes act(SimTime now, const Action& action);
    /// What follows the acknowledgement of a command; `argument` is the byte after it, for those that take one.
    Ps2Bytes obey(std::uint8_t command, std::uint8_t argument);
    SimTime nextRepeat() const { return nextRepeat_; }
    /// To be called at nextRepeat().
    Ps2Bytes repeat();
    void describe(BoardView& view) const;

private:
    struct Settings {
        bool scans = true;
        SimTime firstRepeat = std::chrono::milliseconds(500);
        SimTime repeatInterval = std::chrono::milliseconds(100);
    };

    void setRepeats(std::uint8_t code);
    Ps2Bytes strokeOf(const ScanCode& key, bool released) const;

    Settings settings_;
    unsigned lamps_ = 0;
    std::vector<const ScanCode*> held_; ///< The keys that are down. Only the one pressed last repeats.
    SimTime nextRepeat_ = never;
};

} // namespace swordsim
