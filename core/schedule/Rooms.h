#pragma once

#include "core/schedule/Motion.h"

namespace swordsim::schedule {

/// A value that changes more often than this many steps is not worth sleeping for.
constexpr std::uint64_t shortestSleep = 8;

/// A task's statements, which also work out how far each moving variable can go before any comparison that they made
/// could come out otherwise. That distance is the variable's room. It is 0 once the variable was used as data, and all
/// ones if it was not read.
struct WithRooms {
    Statements body;
    std::vector<Horizon> horizons;
    int stepping = -1;
};

WithRooms withRooms(const Statements& body, Plan& plan, const std::function<bool(int variable)>& moves);

/// True for the statement that sets a room to 0.
bool usesAsData(const Statement& statement, int room);

} // namespace swordsim::schedule
