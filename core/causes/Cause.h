#pragma once

#include "core/base/Error.h"
#include "core/base/SimTime.h"
#include "core/design/Inspectors.h"

namespace swordsim {

/// A moment of a run, which may lie inside a clock cycle.
struct Moment {
    SimTime time{}; ///< A time at which the simulation can be stopped.
    int rounds = 0; ///< The number of rounds after that time; see Rounds.h.
};

/// Why a signal has its value.
struct Cause {
    enum class Kind {
        Assignment,
        Start,      ///< A register that still has the value with which it started.
        Input,      ///< It comes from a pin of the board.
        Edit,       ///< The user wrote it.
        Expression, ///< The question is about an expression, and not about one signal.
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
    /// False while the search goes on, and may still find a short pulse after `since`.
    bool isFinal = true;

    /// The signal that was written, which reaches `source` through ports. For an input, the name of the pin.
    std::string origin;
    Location where;
    std::vector<Operand> because;
    /// When the operands had their values. Ask about them at this moment.
    Moment moment;
};

} // namespace swordsim
