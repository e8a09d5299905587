#pragma once

#include "core/board/Action.h"
#include "core/board/Ps2Link.h"
#include "core/board/ScanCodes.h"

namespace swordsim {

/// The keys of a PS/2 keyboard, and the codes of set 2 that they make.
class Keyboard {
public:
    Ps2Bytes act(SimTime now, const Action& action);
    SimTime nextRepeat() const { return nextRepeat_; }
    /// To be called at nextRepeat().
    Ps2Bytes repeat();
    void describe(BoardView& view) const;

private:
    std::vector<const ScanCode*> held_; ///< Only the last repeats.
    SimTime nextRepeat_ = never;
};

} // namespace swordsim
