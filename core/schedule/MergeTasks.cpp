#include "core/schedule/LogicGraph.h"
#include "core/schedule/Split.h"
#include "core/schedule/Steps.h"

#include <algorithm>
#include <tuple>

namespace swordsim::schedule {
namespace {

/// The compiler's time grows faster than the size of a function.
constexpr std::int64_t largestMerged = 600;
/// Up to this many tasks, those of different blocks stay apart.
constexpr std::size_t fewTasks = 1500;

/// Tasks with the same key are joined.
struct MergeKey {
    Task::Kind kind;
    int domain;
    int block;
    bool isHot;
    bool isEager;
    bool runsAtEveryPixel;
    std::uint64_t enable;
    int level;
    std::vector<int> quickReads;

    // NOLINTNEXTLINE(modernize-use-nullptr): It takes the 0 that the comparison is made with for a pointer.
    auto operator<=>(const MergeKey&) const = default;
};

/// For each task, the length of the longest chain of logic before it. Tasks of one level do not read each other.
std::vector<int> levelsOf(const Plan& plan) {
    const LogicGraph graph(plan);
    std::vector<int> levels(plan.tasks.size());
    for (const int task : graph.order())
        for (const int source : graph.upstream(task))
            levels[task] = std::max(levels[task], levels[source] + 1);
    return levels;
}

} // namespace

void mergeTasks(Plan& plan) {
    const std::vector<int> levels = levelsOf(plan);
    const std::vector<bool> oftenRuns = tasksThatOftenRun(plan);
    const bool areMany = plan.tasks.size() > fewTasks;
    std::map<MergeKey, std::pair<int, std::int64_t>> open;
    std::set<int> grown;
    for (int index = 0; index < std::ssize(plan.tasks); ++index) {
        Task& task = plan.tasks[index];
        const bool keepsCount = task.kind == Task::Kind::Clocked && writesCounter(plan, task);
        if (keepsCount || task.isCircular || task.accesses.hasEffects || task.kind == Task::Kind::Start ||
            task.generator >= 0)
            continue;
        const bool isView = task.kind == Task::Kind::View;
        const bool joinsBlocks = isView || (areMany && !task.isHot);
        MergeKey key{task.kind,
                     task.domain,
                     joinsBlocks ? -1 : task.block,
                     task.isHot,
                     task.isEager,
                     runsAtEveryPixel(plan, task),
                     task.enable ? task.enable->hash : 0,
                     levels[index]};
        for (const auto& [variable, bits] : task.accesses.reads)
            if ((oftenRuns[index] || isView || task.kind == Task::Kind::Logic) &&
                (plan.of(variable).role != Role::Slow || plan.of(variable).generator >= 0))
                key.quickReads.push_back(variable);
        if (task.kind == Task::Kind::Logic && !oftenRuns[index])
            key.quickReads.push_back(-1);

        const std::int64_t size = sizeOf(task.body);
        auto [entry, isNew] = open.emplace(std::move(key), std::pair(index, size));
        auto& [host, hostSize] = entry->second;
        if (isNew)
            continue;
        if (hostSize + size > largestMerged || !same(plan.tasks[host].enable, task.enable)) {
            entry->second = {index, size};
            continue;
        }
        hostSize += size;
        grown.insert(host);
        mergeInto(plan.tasks[host].body, std::move(task.body));
        plan.setBody(task, {});
    }
    for (const int index : grown)
        plan.setBody(plan.tasks[index], std::move(plan.tasks[index].body));
    plan.dropEmptyTasks();
}

} // namespace swordsim::schedule
