#include "core/schedule/Guesses.h"
#include "core/schedule/LogicGraph.h"
#include "core/schedule/Motion.h"
#include "core/schedule/Steps.h"

#include <algorithm>

namespace swordsim::schedule {
namespace {

constexpr int mostInlineDomains = 7;
constexpr int mostHotTasks = 400;
/// How many registers a pixel may pass on its way to the pins.
constexpr int deepestPipeline = 8;

void chooseInlineDomains(Plan& plan) {
    std::vector<int> fast;
    for (int index = 0; index < std::ssize(plan.domains); ++index)
        if (plan.domains[index].period > 0)
            fast.push_back(index);
    std::ranges::stable_sort(fast, {}, [&](int index) {
        return std::pair(plan.domains[index].oscillator != 0, plan.domains[index].period);
    });
    fast.resize(std::min<std::size_t>(fast.size(), mostInlineDomains));
    for (const int index : fast)
        plan.domains[index].isInline = true;
    // The loop looks at their gates anyway.
    for (Domain& domain : plan.domains)
        domain.isInline |= domain.gate >= 0;
}

class HotTaskFinder {
public:
    explicit HotTaskFinder(Plan& plan) : plan_(plan), guesses_(plan), oftenRuns_(tasksThatOftenRun(plan)) {}

    void run() {
        for (int variable = 0; variable < std::ssize(plan_.circuit.variables); ++variable) {
            const Role role = plan_.of(variable).role;
            if (role == Role::Slow && guesses_.runsByItself(variable))
                plan_.of(variable).role = Role::Busy;
            else if (role != Role::Phase && role != Role::Ramp)
                continue;
            waiting_.emplace_back(variable, 0);
            for (const int writer : guesses_.writers(variable))
                heat(writer, 0);
        }
        for (; !waiting_.empty(); waiting_.pop_front())
            for (const int reader : guesses_.readers(waiting_.front().first))
                heat(reader, waiting_.front().second);
        // Most of these only count events, so their readers stay cold.
        for (int variable = 0; variable < std::ssize(plan_.circuit.variables); ++variable)
            if (plan_.of(variable).role == Role::Slow && mayStepAtEveryClock(variable))
                heat(static_cast<int>(guesses_.onlyWriter(variable) - plan_.tasks.data()), deepestPipeline);
        for (int index = 0; index < std::ssize(plan_.tasks); ++index)
            if (plan_.tasks[index].enable)
                heat(index, deepestPipeline);
    }

private:
    /// True for a counter that cannot sleep, and that nothing seems to keep to rare moments.
    bool mayStepAtEveryClock(int variable) {
        const auto oftenSteps = [&](const Guesses::Write& it) { return !it.isRare && stepsFrom(it.value, variable); };
        return guesses_.isCounter(variable) && plan_.of(variable).generator < 0 &&
               std::ranges::any_of(guesses_.writesOf(variable), oftenSteps);
    }

    bool canBeHot(int index) const {
        const Task& task = plan_.tasks[index];
        if (!oftenRuns_[index] || task.accesses.hasEffects || task.isCircular || count_ >= mostHotTasks)
            return false;
        const auto isCounter = [&](const auto& entry) { return plan_.of(entry.first).role == Role::Counter; };
        if (task.generator >= 0 || std::ranges::any_of(task.accesses.writes, isCounter))
            return false;
        return task.kind == Task::Kind::Logic ||
               (task.kind == Task::Kind::Clocked && plan_.domains[task.domain].isInline);
    }

    /// A register that only catches an event, such as a collision, changes seldom however often its task runs.
    bool onlyCatchesEvents(int variable, const Task& task) {
        if (task.kind != Task::Kind::Clocked)
            return false;
        const std::vector<Guesses::Write> writes = guesses_.writesOf(variable);
        const auto isRareOrFixed = [](const Guesses::Write& it) { return it.isRare || it.value->isConstant(); };
        const bool hasRare = std::ranges::any_of(writes, &Guesses::Write::isRare);
        const bool isSticky = plan_.variable(variable).width == 1 || hasRare;
        return !writes.empty() && task.accesses.holdsBits() && isSticky && std::ranges::all_of(writes, isRareOrFixed);
    }

    void heat(int index, int depth) {
        Task& task = plan_.tasks[index];
        if (task.isHot || !canBeHot(index))
            return;
        task.isHot = true;
        ++count_;
        depth += task.kind == Task::Kind::Clocked ? 1 : 0;
        for (const auto& [variable, bits] : task.accesses.writes)
            if (plan_.of(variable).role == Role::Slow && depth <= deepestPipeline &&
                !onlyCatchesEvents(variable, task)) {
                plan_.of(variable).role = Role::Busy;
                waiting_.emplace_back(variable, depth);
            }
    }

    Plan& plan_;
    Guesses guesses_;
    std::vector<bool> oftenRuns_;
    std::deque<std::pair<int, int>> waiting_; ///< Variables, each with the number of registers before it.
    int count_ = 0;
};

} // namespace

void findHotTasks(Plan& plan) {
    chooseInlineDomains(plan);
    HotTaskFinder(plan).run();
}

} // namespace swordsim::schedule
