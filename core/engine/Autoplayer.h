#pragma once

#include "core/engine/Simulation.h"

namespace swordsim {

/// Plays a design by the rules of its design.toml. It has only the host's keys, as a person has.
class Autoplayer {
public:
    /// Throws Error if the design has no rules.
    explicit Autoplayer(const Design& design);

    /// Checks the rules, and gives the actions that press or release keys now.
    std::vector<Action> look(const Simulation& simulation);
    /// The actions that release all keys.
    std::vector<Action> letGo(const Simulation& simulation);

private:
    std::vector<int> signalsRead_;
    /// For each rule, in how many calls of look() in a row its condition has been true.
    std::vector<std::int64_t> streaks_;
    /// The keys that are down, each with the number of calls of look() for which it must stay down.
    std::map<std::string, int> held_;
};

/// A run that a player can take part in.
struct PlayableRun {
    const Simulation& simulation;
    /// Runs some or all of the way to a moment. False if a condition stopped it.
    std::function<bool(SimTime)> runTowards;
    std::function<void(const Action&)> act;
    /// The player leaves the run alone up to this moment, and for as long as it has events ahead.
    SimTime recordedUntil{};
};

/// Runs to `time`. The player, if there is one, looks at fixed moments, so the run is the same at any speed. False if a
/// condition stopped it.
bool runWithPlayer(std::optional<Autoplayer>& player, const PlayableRun& run, SimTime time);

} // namespace swordsim
