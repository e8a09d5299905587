#include "core/schedule/LogicGraph.h"
#include "core/schedule/Steps.h"

#include <algorithm>

namespace swordsim::schedule {

void findViews(Plan& plan) {
    const LogicGraph graph(plan);
    BitIndex registers;
    for (int index = 0; index < std::ssize(plan.tasks); ++index)
        if (plan.tasks[index].kind == Task::Kind::Clocked)
            registers.add(index, plan.tasks[index].accesses.writes);

    Bits clocks;
    for (const Domain& domain : plan.domains)
        addReads(clocks, plan.clockOf(domain), plan.circuit);
    std::vector<int> urgent = graph.writersOf(clocks);
    std::vector<int> needed = graph.writersOf(plan.variablesOfBoard());
    for (int index = 0; index < std::ssize(plan.tasks); ++index) {
        const Task& task = plan.tasks[index];
        const Accesses& accesses = task.accesses;
        if (task.kind == Task::Kind::Clocked)
            needed.push_back(index);
        const bool cannotWait =
            isLogicOrView(task) && (accesses.holdsBits() || accesses.hasEffects || graph.isCircular(index) ||
                                    accesses.writes.empty() || !registers.overlapping(accesses.writes).empty());
        if (cannotWait || task.kind == Task::Kind::Reset)
            urgent.push_back(index);
    }
    const std::vector<bool> isEager = graph.coneOf(urgent);
    const std::vector<bool> isNeeded = graph.coneOf(needed);
    for (int index = 0; index < std::ssize(plan.tasks); ++index) {
        Task& task = plan.tasks[index];
        if (!isLogicOrView(task))
            continue;
        task.kind = isEager[index] || isNeeded[index] ? Task::Kind::Logic : Task::Kind::View;
        task.isEager = isEager[index];
        task.isCircular = graph.isCircular(index);
    }
}

} // namespace swordsim::schedule
