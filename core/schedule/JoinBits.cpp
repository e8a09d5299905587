// Students often write a vector as one `assign` for each bit. As one value, it can be worked out where it is chosen.

#include "core/schedule/Steps.h"

#include <algorithm>
#include <utility>

namespace swordsim::schedule {
namespace {

constexpr int widestJoined = 16;

bool readSameVariables(const Task& one, const Task& other) {
    const auto variableOf = [](const auto& entry) { return entry.first; };
    return std::ranges::equal(one.accesses.reads, other.accesses.reads, {}, variableOf, variableOf);
}

/// The value of a wire whose parts these tasks write. Null unless each is one plain assignment, and they fill the wire.
ExprPtr joinedValue(const Plan& plan, const std::vector<int>& tasks, int width) {
    std::map<std::uint64_t, ExprPtr> parts;
    for (const int index : tasks) {
        const Task& task = plan.tasks[index];
        const Statement& first = task.body.front();
        const bool isPlain = task.body.size() == 1 && first.value && first.target.lsb->isConstant();
        if (task.kind != Task::Kind::Logic || !isPlain || !readSameVariables(task, plan.tasks[tasks.front()]) ||
            !parts.emplace(first.target.lsb->value, first.value).second)
            return nullptr;
    }
    Exprs highestFirst;
    int filled = 0;
    for (const auto& [lsb, part] : parts) {
        if (std::cmp_not_equal(lsb, filled))
            return nullptr;
        highestFirst.insert(highestFirst.begin(), part);
        filled += part->width;
    }
    return filled == width ? concat(std::move(highestFirst)) : nullptr;
}

} // namespace

void joinBits(Plan& plan) {
    const std::vector<std::vector<int>> writers = plan.writers();
    // What reads only registers can close no circle, however its bits are joined.
    const auto isWire = [&](const auto& entry) {
        const auto isLogic = [&](int task) { return plan.tasks[task].kind == Task::Kind::Logic; };
        return std::ranges::any_of(writers[entry.first], isLogic);
    };
    for (int variable = 0; variable < std::ssize(writers); ++variable) {
        const std::vector<int>& tasks = writers[variable];
        const int width = plan.variable(variable).width;
        const auto writesMore = [&](int task) { return plan.tasks[task].accesses.writes.size() != 1; };
        if (tasks.size() < 2 || width > widestJoined || plan.variable(variable).isArray() ||
            std::ranges::any_of(tasks, writesMore))
            continue;
        Task& host = plan.tasks[tasks.front()];
        const ExprPtr value = joinedValue(plan, tasks, width);
        if (!value || std::ranges::any_of(host.accesses.reads, isWire))
            continue;
        for (const int index : tasks)
            plan.setBody(plan.tasks[index], {});
        plan.setBody(host, {assignment(host.where, plan.circuit.whole(variable), value)});
    }
    plan.dropEmptyTasks();
}

} // namespace swordsim::schedule
