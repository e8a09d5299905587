#pragma once

#include "core/schedule/Guesses.h"
#include "core/schedule/Motion.h"

namespace swordsim::schedule {

/// Guesses which tasks could never sleep, because they take a new value from a stream at nearly every clock.
class Streams {
public:
    /// A stream that `counts` can be compared or sliced without that effect.
    Streams(const Plan& plan, Guesses& guesses, std::function<bool(int)> isStream, std::function<bool(int)> counts)
        : plan_(plan), guesses_(guesses), isStream_(std::move(isStream)), motions_(std::move(counts)) {}

    bool flowsInto(const ExprPtr& expr);
    bool flowsInto(const Statements& statements);

private:
    /// True for a condition that stays as it is along a line of the picture.
    bool isSteady(const ExprPtr& condition) const;
    bool picksBitsOfCounter(const ExprPtr& expr);

    const Plan& plan_;
    Guesses& guesses_;
    std::function<bool(int)> isStream_;
    Motions motions_;
};

} // namespace swordsim::schedule
