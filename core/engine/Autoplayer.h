#pragma once

#include "core/engine/Simulation.h"

namespace swordsim {

/// Plays a design by the rules of its design.toml. It has only the host's keys, as a person has.
class Autoplayer {
public:
    /// Throws Error if the design has no rules.
    explicit Autoplayer(const Design& design);

    /// When look() is next due. The moments are fixed, so a run is the same at any speed.
    static SimTime nextLook(SimTime now);
    /// What is to be done now.
    std::vector<Action> look(const Simulation& simulation);
    /// What lets go of all keys.
    std::vector<Action> letGo(const Simulation& simulation);

private:
    std::vector<int> signalsRead_;
    /// For each rule, the looks for which its condition has held.
    std::vector<std::int64_t> streaks_;
    /// The keys that are down, with the looks for which each must still stay so.
    std::map<std::string, int> held_;
};

} // namespace swordsim
