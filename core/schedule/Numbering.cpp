#include "core/schedule/Numbering.h"

#include <algorithm>

namespace swordsim::schedule {

Numbering::Numbering(const Plan& plan) : graph(plan), plan_(plan) {
    for (int index = 0; index < std::ssize(plan.tasks); ++index) {
        const Task& task = plan.tasks[index];
        if (!hasFlag(task))
            continue;
        Bits reads = task.accesses.reads;
        std::erase_if(reads, [&](const auto& entry) { return plan.of(entry.first).isTracked(); });
        for (const Horizon& horizon : task.horizons)
            if (horizon.follows)
                reads[horizon.variable].add(0, 64);
        readers_.add(index, reads);
        if (task.kind != Task::Kind::Reset)
            writers_.add(index, task.accesses.writes);
    }
    numberDomains();
    numberTasks();
    numberTracked();
}

int Numbering::oscillatorOf(int domain) const {
    const Expr& clock = *plan_.domains[domain].clock;
    const bool isPlain = plan_.domains[domain].gate < 0 && clock.op == Op::Read;
    return isPlain && plan_.of(clock.variable).role == Role::Level ? plan_.of(clock.variable).oscillator : -1;
}

std::vector<int> Numbering::inlineDomains() const {
    std::vector<int> domains;
    for (int index = 0; index < std::ssize(plan_.domains); ++index)
        if (plan_.domains[index].isInline)
            domains.push_back(index);
    return domains;
}

void Numbering::numberDomains() {
    std::vector<std::vector<int>> tasksOf(plan_.domains.size());
    for (int index = 0; index < std::ssize(plan_.tasks); ++index)
        if (plan_.tasks[index].domain >= 0)
            tasksOf[plan_.tasks[index].domain].push_back(index);
    neededBy.resize(plan_.tasks.size());
    int quick = 0;
    for (int domain = 0; domain < std::ssize(plan_.domains); ++domain) {
        if (!plan_.domains[domain].isInline && oscillatorOf(domain) < 0 && plan_.domains[domain].gate < 0) {
            bitOfDomain.push_back(domainBits++);
            continue;
        }
        const std::vector<bool> cone = graph.coneOf(tasksOf[domain]);
        for (std::size_t task = 0; task < cone.size(); ++task)
            neededBy[task] |= cone[task] ? 1U << quick : 0;
        bitOfDomain.push_back(quick++);
    }
    feedsBoard = graph.coneOf(graph.writersOf(plan_.variablesOfBoard()));
}

std::vector<int> Numbering::hotOrder(const std::vector<int>& domains) const {
    std::vector<int> order;
    for (const int domain : domains) {
        std::vector<int> tasks;
        for (int index = 0; index < std::ssize(plan_.tasks); ++index)
            if (plan_.tasks[index].isHot && plan_.tasks[index].domain == domain)
                tasks.push_back(index);
        // Tasks that are awake at the same times come together, so that they share their tests.
        std::ranges::stable_sort(tasks, {}, [&](int index) {
            const Task& task = plan_.tasks[index];
            const auto isRestless = [&](const auto& entry) { return plan_.of(entry.first).role == Role::Restless; };
            return std::pair(runsAtEveryPixel(plan_, task), std::ranges::any_of(task.accesses.reads, isRestless));
        });
        std::set<int> seen;
        const std::function<void(int)> place = [&](int task) {
            if (!seen.insert(task).second)
                return;
            for (const int other : tasks)
                if (readsOutputOf(plan_.tasks[other], plan_.tasks[task]))
                    place(other);
            order.push_back(task);
        };
        std::ranges::for_each(tasks, place);
    }
    return order;
}

void Numbering::numberTasks() {
    // The first bit says that something has changed.
    int next = 1;
    for (const int task : graph.order())
        if (plan_.tasks[task].isHot && plan_.tasks[task].kind == Task::Kind::Logic)
            flagOf[task] = next++;
    for (const int task : hotOrder(inlineDomains()))
        flagOf[task] = next++;
    hotWords = (next + 31) / 32;

    next = 32 * hotWords;
    for (const int task : graph.order())
        if (!plan_.tasks[task].isHot && plan_.tasks[task].kind == Task::Kind::Logic)
            flagOf[task] = next++;
    std::multimap<int, int> byDomain;
    for (int index = 0; index < std::ssize(plan_.tasks); ++index) {
        const Task& task = plan_.tasks[index];
        if (!task.isHot && (task.kind == Task::Kind::Clocked || task.kind == Task::Kind::Reset))
            byDomain.emplace(task.domain, index);
    }
    for (const auto& entry : byDomain)
        flagOf[entry.second] = next++;
    words = (next + 31) / 32;
}

void Numbering::numberTracked() {
    for (const Role role : {Role::Ramp, Role::Counter, Role::Level}) {
        for (int variable = 0; variable < std::ssize(plan_.circuit.variables); ++variable)
            if (plan_.of(variable).role == role) {
                indexOfTracked[variable] = static_cast<int>(tracked.size());
                tracked.push_back(variable);
            }
        ramps = role == Role::Ramp ? static_cast<int>(tracked.size()) : ramps;
    }
    trackers.resize(tracked.size());
    for (int task = 0; task < std::ssize(plan_.tasks); ++task)
        for (const Horizon& horizon : plan_.tasks[task].horizons)
            if (!horizon.follows)
                trackers[indexOfTracked.at(horizon.variable)].push_back(task);
    for (std::size_t index = 0; index < tracked.size(); ++index)
        for (const int task : trackers[index])
            indexOfHorizon[{task, tracked[index]}] = horizons++;
}

std::vector<int> Numbering::wokenBy(const Bits& bits, int writer) const {
    std::vector<int> tasks = readers_.overlapping(bits);
    // A task that writes the same bits on another clock must write them again.
    for (const int rival : writers_.overlapping(bits)) {
        const std::vector<int> others = writers_.overlapping(plan_.tasks[rival].accesses.writes);
        const auto isElsewhere = [&](int other) { return plan_.tasks[other].domain != plan_.tasks[rival].domain; };
        if (rival != writer && std::ranges::any_of(others, isElsewhere))
            tasks.push_back(rival);
    }
    return tasks;
}

} // namespace swordsim::schedule
