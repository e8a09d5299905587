#include "core/schedule/LogicGraph.h"
#include "core/schedule/Rooms.h"
#include "core/schedule/Steps.h"

namespace swordsim::schedule {

void addHorizons(Plan& plan) {
    const std::vector<bool> oftenRuns = tasksThatOftenRun(plan);
    for (int index = 0; index < std::ssize(plan.tasks); ++index) {
        Task& task = plan.tasks[index];
        if (!hasFlag(task))
            continue;
        // A task that seldom runs just stays awake until it does.
        if (oftenRuns[index] && task.kind != Task::Kind::Reset) {
            WithRooms lowered = withRooms(task.body, plan, [&](int it) { return plan.trackedFor(it) >= 0; });
            task.body = std::move(lowered.body);
            task.horizons = std::move(lowered.horizons);
            task.stepping = lowered.stepping;
            continue;
        }
        std::set<int> tracked;
        for (const auto& entry : task.accesses.reads)
            tracked.insert(plan.trackedFor(entry.first));
        tracked.erase(-1);
        for (const int variable : tracked)
            task.horizons.push_back({variable});
    }
}

} // namespace swordsim::schedule
