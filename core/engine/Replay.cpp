#include "core/engine/Replay.h"

#include "core/engine/Simulation.h"

#include <algorithm>

namespace swordsim {

bool replay(const DesignPtr& design, const History& history, const std::vector<std::string>& sources, SimTime from,
            SimTime to, const ReplaySink& sink) {
    const Clock clock = design->clock();
    const SimTime earliest = history.snapshotBefore(SimTime(0)).time;
    from = std::clamp(from, earliest, history.end());
    from = clock.timeOfCycle(clock.cyclesBefore(from + SimTime(1)) - 1);
    to = std::clamp(to, from, history.end());

    // The channels are set only at the start of the stretch, since the simulation is faster without them.
    Simulation simulation(design, history.events(), history.snapshotBefore(from));
    simulation.runUntil(from);
    simulation.setChannels(sources);
    while (simulation.now() < to)
        if (!sink(simulation.runPiece(to, sources)))
            return false;
    return true;
}

} // namespace swordsim
