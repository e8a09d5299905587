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
/// A restless variable may only count rare events, so what becomes hot for its sake is kept few and small.
constexpr int mostRestlessTasks = 48;
constexpr std::int64_t largestRestlessTask = 400;
/// A `case` over a counter steps it in each of its labels. Every label is rare, but one of them always holds.
constexpr std::size_t fewestStepsOfSequence = 8;

bool readsVariable(const ExprPtr& expr, const std::function<bool(int)>& isWanted) {
    return anyNode(expr, [&](const Expr& node) { return node.variable >= 0 && isWanted(node.variable); });
}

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
        followPixels();
        for (int index = 0; index < std::ssize(plan_.tasks); ++index)
            if (plan_.tasks[index].enable)
                heat(index, deepestPipeline);
        followRestless();
    }

private:
    /// Heats what the beam, the dividers and the registers that never rest keep awake.
    void followPixels() {
        for (int variable = 0; variable < std::ssize(plan_.circuit.variables); ++variable) {
            const Role role = plan_.of(variable).role;
            const bool isSweep = std::ranges::count(plan_.sweeps, variable) > 0;
            if (role == Role::Slow && (isSweep || guesses_.runsByItself(variable)))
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
    }

    /// Heats the logic that may step at every clock, and the logic that its values flow into.
    void followRestless() {
        std::deque<int> restless;
        const auto add = [&](int variable) {
            plan_.of(variable).role = Role::Restless;
            restless.push_back(variable);
        };
        for (int index = 0; index < std::ssize(plan_.tasks); ++index)
            for (const auto& [variable, bits] : plan_.tasks[index].accesses.writes)
                if (isSlow(variable) && canBeHot(index) && mayStepAtEveryClock(variable, plan_.tasks[index])) {
                    makeHot(index);
                    add(variable);
                }
        int tasksLeft = mostRestlessTasks;
        for (; !restless.empty(); restless.pop_front())
            for (const int index : guesses_.readers(restless.front())) {
                const Task& reader = plan_.tasks[index];
                if (!reader.isHot && tasksLeft > 0 && canBeHot(index) && sizeOf(reader.body) <= largestRestlessTask) {
                    makeHot(index);
                    --tasksLeft;
                }
                for (const auto& [variable, bits] : reader.accesses.writes)
                    if (reader.isHot && isSlow(variable) && oftenTakes(variable, reader, restless.front()))
                        add(variable);
            }
    }

    bool isSlow(int variable) const {
        return plan_.of(variable).role == Role::Slow && plan_.of(variable).generator < 0;
    }

    /// True if the task adds to the variable's old value, or to a copy of it, and nothing keeps that to rare moments.
    bool mayStepAtEveryClock(int variable, const Task& task) {
        const auto isOldValue = [&](int read) {
            const Task* writer = guesses_.onlyWriter(read);
            return read == variable ||
                   (writer && writer->accesses.reads.contains(variable) && oftenTakes(read, *writer, variable));
        };
        std::vector<Guesses::Write> steps = guesses_.writesOf(variable, task);
        std::erase_if(steps, [&](const Guesses::Write& write) {
            const bool adds =
                write.value->op == Op::Add || write.value->op == Op::Subtract || stepsFrom(write.value, variable);
            return !adds || !readsVariable(write.value, isOldValue);
        });
        return steps.size() >= fewestStepsOfSequence || !std::ranges::all_of(steps, &Guesses::Write::isRare);
    }

    /// True if the task makes the variable's value from `source`, and not only at rare moments.
    bool oftenTakes(int variable, const Task& task, int source) {
        return std::ranges::any_of(guesses_.writesOf(variable, task), [&](const Guesses::Write& write) {
            return !write.isRare && readsVariable(write.value, [&](int read) { return read == source; });
        });
    }

    void makeHot(int index) {
        count_ += plan_.tasks[index].isHot ? 0 : 1;
        plan_.tasks[index].isHot = true;
    }

    bool canBeHot(int index) const {
        const Task& task = plan_.tasks[index];
        if (!oftenRuns_[index] || task.accesses.hasEffects || task.isCircular || count_ >= mostHotTasks)
            return false;
        if (task.generator >= 0 || writesCounter(plan_, task))
            return false;
        return task.kind == Task::Kind::Logic ||
               (task.kind == Task::Kind::Clocked && plan_.domains[task.domain].isInline);
    }

    /// A register that only catches an event, such as a collision, changes seldom however often its task runs.
    bool onlyCatchesEvents(int variable, const Task& task) {
        if (task.kind != Task::Kind::Clocked)
            return false;
        const std::vector<Guesses::Write> writes = guesses_.writesOf(variable, task);
        const auto isRareOrFixed = [](const Guesses::Write& it) { return it.isRare || it.value->isConstant(); };
        const bool hasRare = std::ranges::any_of(writes, &Guesses::Write::isRare);
        const bool isSticky = plan_.variable(variable).width == 1 || hasRare;
        return !writes.empty() && task.accesses.holdsBits() && isSticky && std::ranges::all_of(writes, isRareOrFixed);
    }

    void heat(int index, int depth) {
        Task& task = plan_.tasks[index];
        if (task.isHot || !canBeHot(index))
            return;
        makeHot(index);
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
