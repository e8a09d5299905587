#pragma once

#include "core/schedule/Plan.h"

namespace swordsim::schedule {

/// Which logic and views feed which tasks. It holds until the plan's tasks change.
class LogicGraph {
public:
    explicit LogicGraph(const Plan& plan);

    /// All logic and views, each after what it reads, as far as circles allow.
    const std::vector<int>& order() const { return order_; }
    const std::vector<int>& upstream(int task) const { return upstream_[task]; }
    bool isCircular(int task) const { return circular_[task]; }
    std::vector<int> writersOf(const Bits& bits) const { return writers_.overlapping(bits); }
    std::vector<int> writersOf(const std::vector<int>& variables) const;
    /// For each task, whether it is among `tasks` or feeds one of them.
    std::vector<bool> coneOf(std::vector<int> tasks) const;

private:
    void sort(const Plan& plan);

    BitIndex writers_;
    std::vector<std::vector<int>> upstream_;
    std::vector<int> order_;
    std::vector<bool> circular_;
};

bool isLogicOrView(const Task& task);
/// True for the tasks that are woken.
bool hasFlag(const Task& task);
/// True if `reader` reads or writes any variable that `writer` writes.
bool readsOutputOf(const Task& reader, const Task& writer);
/// True for a task that may write nothing. It then says so in an output, which saves its commit.
bool saysIfItWrote(const Plan& plan, const Task& task);
bool writesCounter(const Plan& plan, const Task& task);
/// True for a task that writes a phase or a ramp.
bool runsAtEveryPixel(const Plan& plan, const Task& task);
/// For each task, whether it would run within a few clocks of being woken.
std::vector<bool> tasksThatOftenRun(const Plan& plan);

} // namespace swordsim::schedule
