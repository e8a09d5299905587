#include "core/schedule/LogicGraph.h"

#include <algorithm>
#include <limits>

namespace swordsim::schedule {

bool isLogicOrView(const Task& task) {
    return task.kind == Task::Kind::Logic || task.kind == Task::Kind::View;
}

bool hasFlag(const Task& task) {
    return task.kind == Task::Kind::Logic || task.kind == Task::Kind::Clocked || task.kind == Task::Kind::Reset;
}

bool readsOutputOf(const Task& reader, const Task& writer) {
    return std::ranges::any_of(writer.accesses.writes, [&](const auto& entry) {
        const auto isIt = [&](const Expr& node) { return node.variable == entry.first; };
        return reader.accesses.reads.contains(entry.first) || reader.accesses.writes.contains(entry.first) ||
               (reader.enable && anyNode(reader.enable, isIt));
    });
}

bool saysIfItWrote(const Plan& plan, const Task& task) {
    // A counter that is not written stops counting, and its commit must note that.
    return hasFlag(task) && task.accesses.alwaysWrites.empty() && !writesCounter(plan, task);
}

bool writesCounter(const Plan& plan, const Task& task) {
    const auto isCounter = [&](const auto& entry) { return plan.of(entry.first).role == Role::Counter; };
    return std::ranges::any_of(task.accesses.writes, isCounter);
}

bool runsAtEveryPixel(const Plan& plan, const Task& task) {
    return std::ranges::any_of(task.accesses.writes, [&](const auto& entry) {
        const Role role = plan.of(entry.first).role;
        return role == Role::Phase || role == Role::Ramp;
    });
}

std::vector<bool> tasksThatOftenRun(const Plan& plan) {
    const LogicGraph graph(plan);
    std::vector<int> tasks = graph.writersOf(plan.variablesOfBoard());
    for (int index = 0; index < std::ssize(plan.tasks); ++index) {
        const Task& task = plan.tasks[index];
        if (task.isEager || task.kind == Task::Kind::Reset ||
            (task.domain >= 0 && plan.domains[task.domain].period > 0))
            tasks.push_back(index);
    }
    return graph.coneOf(tasks);
}

LogicGraph::LogicGraph(const Plan& plan) : circular_(plan.tasks.size()) {
    for (int task = 0; task < std::ssize(plan.tasks); ++task)
        if (isLogicOrView(plan.tasks[task]))
            writers_.add(task, plan.tasks[task].accesses.writes);
    for (const Task& task : plan.tasks) {
        Bits reads = task.accesses.reads;
        if (task.enable)
            addReads(reads, task.enable, plan.circuit);
        upstream_.push_back(writers_.overlapping(reads));
    }
    sort(plan);
}

// Tarjan's search for strongly connected components, without recursion, since a chain of gates may be long.
void LogicGraph::sort(const Plan& plan) {
    constexpr int unseen = -1;
    constexpr int finished = std::numeric_limits<int>::max();
    std::vector<int> depth(plan.tasks.size(), unseen);
    std::vector<int> lowest(plan.tasks.size());
    std::vector<int> open;
    std::vector<std::pair<int, std::size_t>> path;
    const auto enter = [&](int task) {
        depth[task] = lowest[task] = static_cast<int>(open.size());
        open.push_back(task);
        path.emplace_back(task, 0);
    };
    for (int first = 0; first < std::ssize(plan.tasks); ++first) {
        if (depth[first] == unseen && isLogicOrView(plan.tasks[first]))
            enter(first);
        while (!path.empty()) {
            const auto [task, next] = path.back();
            if (next < upstream_[task].size()) {
                const int source = upstream_[task][next];
                if (depth[source] == unseen) {
                    enter(source);
                } else {
                    lowest[task] = std::min(lowest[task], lowest[source]);
                    ++path.back().second;
                }
                continue;
            }
            path.pop_back();
            if (lowest[task] != depth[task])
                continue;
            const bool isCircle = open.back() != task || std::ranges::binary_search(upstream_[task], task);
            for (; std::ssize(open) > depth[task]; open.pop_back()) {
                order_.push_back(open.back());
                circular_[open.back()] = isCircle;
                lowest[open.back()] = finished;
            }
        }
    }
}

std::vector<int> LogicGraph::writersOf(const std::vector<int>& variables) const {
    Bits bits;
    for (const int variable : variables)
        bits[variable].add(0, std::int64_t{1} << 40);
    return writersOf(bits);
}

std::vector<bool> LogicGraph::coneOf(std::vector<int> tasks) const {
    std::vector<bool> inCone(upstream_.size());
    while (!tasks.empty()) {
        const int task = tasks.back();
        tasks.pop_back();
        if (!inCone[task])
            tasks.insert(tasks.end(), upstream_[task].begin(), upstream_[task].end());
        inCone[task] = true;
    }
    return inCone;
}

} // namespace swordsim::schedule
