#pragma once

#include "core/capture/TimeWindow.h"
#include "core/capture/Trace.h"

namespace swordsim {

struct Trigger {
    enum class Kind { Rising, Falling, Change, Equals };
    /// Without a trigger, Auto rolls and Normal waits. Single holds the first sweep.
    enum class Mode { Auto, Normal, Single };

    std::string source; ///< Empty for none.
    Kind kind = Kind::Rising;
    Mode mode = Mode::Auto;
    std::int64_t value = 0; ///< What the signal becomes, for Equals.

    std::optional<SimTime> firstIn(const Trace& trace, TimeWindow window) const;
    std::optional<SimTime> lastIn(const Trace& trace, TimeWindow window) const;

    bool operator==(const Trigger&) const = default;
};

} // namespace swordsim
