#include "core/schedule/Split.h"
#include "core/schedule/Steps.h"

#include <algorithm>
#include <numeric>
#include <utility>

namespace swordsim::schedule {
namespace {

constexpr std::int64_t smallestJoined = 48;

bool addsTo(const Expr& node, int variable) {
    return (node.op == Op::Add || node.op == Op::Subtract) && node[0]->variable == variable;
}

/// Logic that reads the same bits runs at the same moments, so nothing is gained by keeping it apart.
std::vector<Statements> joinedByReads(std::vector<Statements> parts, const Circuit& circuit,
                                      const std::map<int, int>& registersAfter) {
    std::vector<Statements> joined;
    std::map<Bits, std::size_t> byReads;
    for (Statements& part : parts) {
        const Accesses accesses = accessesOf(part, circuit);
        const bool stepsCounter = anyStatement(part, [&](const Statement& it) {
            const auto after = registersAfter.find(it.target.variable);
            return it.value && after != registersAfter.end() &&
                   anyNode(it.value, [&](const Expr& node) { return addsTo(node, after->second); });
        });
        // Only a part by itself can be put in the place of its wire.
        const bool staysApart =
            sizeOf(part) < smallestJoined || stepsCounter || accesses.holdsBits() || accesses.hasEffects;
        const std::size_t index =
            staysApart ? joined.size() : byReads.emplace(accesses.reads, joined.size()).first->second;
        if (index == joined.size())
            joined.push_back(std::move(part));
        else
            mergeInto(joined[index], std::move(part));
    }
    return joined;
}

/// Of two writes at one moment the later one counts, so neither task may sleep while the other runs.
void joinRivals(Plan& plan, Task::Kind kind) {
    std::map<int, BitIndex> byDomain;
    std::vector<int> first(plan.tasks.size());
    std::iota(first.begin(), first.end(), 0);
    const auto firstOf = [&](int task) {
        while (first[task] != task)
            task = first[task] = first[first[task]];
        return task;
    };
    for (int index = 0; index < std::ssize(plan.tasks); ++index) {
        const Task& task = plan.tasks[index];
        if (task.kind != kind)
            continue;
        for (const int rival : byDomain[task.domain].overlapping(task.accesses.writes)) {
            const auto [early, late] = std::minmax({firstOf(rival), firstOf(index)});
            first[late] = early;
        }
        byDomain[task.domain].add(index, task.accesses.writes);
    }
    std::set<int> grown;
    for (int index = 0; index < std::ssize(plan.tasks); ++index)
        if (firstOf(index) != index) {
            grown.insert(firstOf(index));
            append(plan.tasks[firstOf(index)].body, std::move(plan.tasks[index].body));
            plan.setBody(plan.tasks[index], {});
        }
    for (const int index : grown)
        plan.setBody(plan.tasks[index], std::move(plan.tasks[index].body));
    plan.dropEmptyTasks();
}

} // namespace

void splitTasks(Plan& plan, Task::Kind kind) {
    const bool isLogic = kind == Task::Kind::Logic;
    const std::map<int, int> registersAfter = plan.registersAfterWires();
    for (Task& task : std::exchange(plan.tasks, {})) {
        if (task.kind != kind) {
            plan.tasks.push_back(std::move(task));
            continue;
        }
        std::vector<Statements> parts = splitByVariable(std::exchange(task.body, {}), plan.circuit, isLogic);
        task.accesses = {};
        if (isLogic && parts.size() > 1)
            parts = joinedByReads(std::move(parts), plan.circuit, registersAfter);
        for (Statements& part : parts)
            plan.addTask(task, std::move(part));
    }
    joinRivals(plan, kind);
}

} // namespace swordsim::schedule
