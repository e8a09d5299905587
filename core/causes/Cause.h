#pragma once

#include "core/base/Error.h"
#include "core/base/SimTime.h"
#include "core/design/Inspectors.h"

namespace swordsim {

/// A moment of a run, which may lie inside a clock cycle.
struct Moment {
    SimTime time{}; ///< The simulation can stand here.
    int rounds = 0; ///< How far the circuit has gone on from there; see Rounds.h.
};

/// Why a signal has its value.
struct Cause {
    enum class Kind {
        Assignment,
        Start,      ///< A register that still has the value with which it started.
        Input,      ///< It comes from a pin of the board.
        Edit,       ///< The user wrote it.
        Expression, ///< What was asked is worked out from several signals.
        Unknown     ///< Nothing drives it, or it comes from inside a clock manager.
    };
    struct Operand {
        std::string source;
        Reading value;
        bool isCondition = false;
        bool decides = true;     ///< False where another operand settled the result alone.
        bool hasChanged = false; ///< It changed together with the wire that is explained.
    };

    std::string source;
    Reading value;
    Kind kind = Kind::Unknown;
    /// When it last changed. Without a change, it has had its value since `searchedFrom` at least.
    std::optional<SimTime> since;
    std::optional<Reading> before;
    SimTime searchedFrom{};
    /// False while a shorter, later change may still turn up.
    bool isFinal = true;

    /// The signal that was written, which reaches `source` through ports. For an input, the name of the pin.
    std::string origin;
    Location where;
    std::vector<Operand> because;
    /// When the operands had their values. Ask about them at this moment.
    Moment moment;
};

} // namespace swordsim
