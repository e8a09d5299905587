#pragma once

#include "core/schedule/Plan.h"

#include <unordered_map>

namespace swordsim::schedule {

/// How an expression moves when one variable rises by one: by one, up or down, until it wraps round.
struct Motion {
    int variable = -1;
    int slope = 0; ///< 0 if it moves in any other way.
};

/// Answers for expressions, given the variables that count as moving.
class Motions {
public:
    explicit Motions(std::function<bool(int variable)> moves) : moves_(std::move(moves)) {}

    bool readsMoving(const ExprPtr& expr);
    Motion of(const ExprPtr& expr);

private:
    std::function<bool(int)> moves_;
    std::unordered_map<ExprPtr, bool> known_;
};

/// True if the value is the variable plus or minus something that does not read it.
bool stepsFrom(const ExprPtr& value, int variable);

} // namespace swordsim::schedule
