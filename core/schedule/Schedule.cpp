#include "core/schedule/Schedule.h"

#include "core/schedule/Steps.h"
#include "core/schedule/Writers.h"

namespace swordsim::schedule {

Plan makePlan(Circuit circuit, const Options& options) {
    Plan plan;
    plan.circuit = std::move(circuit);
    makeTasks(plan);
    splitArrays(plan);
    splitTasks(plan, Task::Kind::Logic);
    inlineWires(plan, Inlining::NamesAndConstants);
    findStartingValues(plan);
    inlineWires(plan, Inlining::SmallLogic);
    joinBits(plan);
    splitTasks(plan, Task::Kind::Clocked);
    findViews(plan);

    chooseOscillators(plan, options.syncBit);
    findGates(plan);
    findViews(plan);
    findPhases(plan, options.syncBit);
    findRamps(plan, options.syncBit);
    splitLoops(plan);
    findViews(plan);
    delayLookups(plan);
    findViews(plan);
    findRamps(plan, options.syncBit);
    stopSweeps(plan);
    findViews(plan);
    findCounters(plan);
    findGenerators(plan);
    addClockWires(plan);
    findViews(plan);
    findHotTasks(plan);
    tabulateGates(plan);
    hoistSlowParts(plan);
    findViews(plan);
    mergeTasks(plan);
    findViews(plan);
    addHorizons(plan);
    return plan;
}

Sources writeSources(const Plan& plan, const std::vector<int>& shown) {
    const Storage storage(plan, shown);
    const Numbering numbering(plan);
    const std::string sizes = writeSizes(plan, storage, numbering);
    const Verilog verilog = writeVerilog(plan, storage, numbering);
    return {verilog.text, sizes,
            writeCommits(plan, storage, numbering) + writeTasks(plan, storage, numbering, verilog.failures) +
                writeTables(plan, storage, numbering, shown),
            writeRounds(plan, storage, numbering)};
}

} // namespace swordsim::schedule
