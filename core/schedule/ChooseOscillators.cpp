#include "core/base/Translated.h"
#include "core/schedule/LogicGraph.h"
#include "core/schedule/Resets.h"
#include "core/schedule/Steps.h"

#include <algorithm>
#include <cmath>
#include <tuple>

namespace swordsim::schedule {
namespace {

/// Each edge of an oscillator that clocks something takes a bit of the loop's control word.
constexpr std::int64_t mostEdges = 16;
/// How finely time is counted in a design that has no clock.
constexpr std::int64_t idleHz = 1'000'000;

/// Follows some bits back through logic, and from a register to its clock. Gives the first oscillator that it meets.
int oscillatorBehind(const Plan& plan, const BitIndex& writers, const Bits& start) {
    std::deque<Bits> waiting{start};
    std::set<int> seen;
    for (; !waiting.empty(); waiting.pop_front()) {
        for (int index = 0; index < std::ssize(plan.circuit.oscillators); ++index)
            if (waiting.front().contains(plan.circuit.oscillators[index].level))
                return index;
        for (const int index : writers.overlapping(waiting.front())) {
            const Task& task = plan.tasks[index];
            if (!seen.insert(index).second || task.kind == Task::Kind::Reset)
                continue;
            if (task.kind == Task::Kind::Clocked)
                addReads(waiting.emplace_back(), plan.domains[task.domain].clock, plan.circuit);
            else
                waiting.push_back(task.accesses.reads);
        }
    }
    return -1;
}

/// Verilator may have folded a reset into the value.
bool isStepOrReset(const ExprPtr& value, const ExprPtr& step) {
    if (value->op == Op::Choose)
        return couldBeResetSignal((*value)[0]) && isStepOrReset((*value)[1], step) && isStepOrReset((*value)[2], step);
    if (value->op == Op::And || value->op == Op::Or)
        return (same((*value)[0], step) && couldBeResetSignal((*value)[1])) ||
               (same((*value)[1], step) && couldBeResetSignal((*value)[0]));
    return value->isConstant() || same(value, step);
}

/// How many times slower than an oscillator a plain divider makes this variable, with that oscillator.
std::pair<int, std::int64_t> dividerOf(const Plan& plan, const std::vector<std::vector<int>>& writers, ExprPtr clock) {
    std::int64_t division = 1;
    for (int depth = 0; depth < 16; ++depth) {
        const ExprPtr word = clock->op == Op::Slice || clock->op == Op::Not ? (*clock)[0] : clock;
        if (word->op != Op::Read)
            break;
        const int variable = plan.ownerOf(word->variable);
        for (int index = 0; index < std::ssize(plan.circuit.oscillators); ++index)
            if (plan.circuit.oscillators[index].level == variable)
                return {index, division};
        if (writers[variable].empty())
            break;
        const auto isClocked = [&](int index) { return plan.tasks[index].kind == Task::Kind::Clocked; };
        const auto clocked = std::ranges::find_if(writers[variable], isClocked);
        const Task& task = plan.tasks[clocked == writers[variable].end() ? writers[variable][0] : *clocked];
        if (task.kind != Task::Kind::Clocked) {
            if (!task.body[0].value)
                break;
            clock = task.body[0].value;
            continue;
        }
        const ExprPtr self = plan.circuit.read(variable);
        const ExprPtr step = self->width == 1 ? inverse(self) : binary(Op::Add, self, constant(self->width, 1));
        const auto isOther = [&](const Statement& it) { return it.value && !isStepOrReset(it.value, step); };
        const bool onlyCounts = !task.accesses.holdsBits() && !anyStatement(task.body, isOther) &&
                                !anyStatement(task.body, [&](const Statement& it) {
                                    return !it.branches.empty() && it.branches[0].condition &&
                                           !couldBeResetSignal(it.branches[0].condition);
                                });
        if (!onlyCounts || (clock->op == Op::Slice && clock->value > 16))
            break;
        division <<= clock->op == Op::Slice ? clock->value + 1 : 1;
        clock = plan.domains[task.domain].clock;
    }
    return {-1, 1};
}

/// A clock manager multiplies whatever rate it gets, which need not be the one that its settings name.
void scaleToTrueInputs(Plan& plan) {
    const std::vector<std::vector<int>> writers = plan.writers();
    std::vector<Oscillator>& all = plan.circuit.oscillators;
    for (std::size_t round = 0; round < 4; ++round)
        for (Oscillator& made : all) {
            if (made.reference < 0 || made.referenceHz <= 0)
                continue;
            const auto [source, division] = dividerOf(plan, writers, plan.circuit.read(made.reference));
            const double trueHz = source < 0 ? 0 : static_cast<double>(all[source].hz) / static_cast<double>(division);
            const double scale = trueHz / static_cast<double>(made.referenceHz);
            // Settings give periods to a few digits only.
            if (scale == 0 || std::abs(scale - 1) < 1e-3)
                continue;
            made.hz = std::llround(static_cast<double>(made.hz) * scale);
            made.referenceHz = std::llround(trueHz);
        }
}

void dropUnneededOscillators(Plan& plan) {
    Bits needed;
    for (const Domain& domain : plan.domains)
        addReads(needed, domain.clock, plan.circuit);
    for (const Task& task : plan.tasks)
        for (const auto& entry : task.kind == Task::Kind::View ? Bits() : task.accesses.reads)
            needed[entry.first];
    std::erase_if(plan.circuit.oscillators, [&](const Oscillator& oscillator) {
        const bool isUnneeded =
            !needed.contains(oscillator.level) || oscillator.hz <= 0 || oscillator.hz > 2'000'000'000;
        if (isUnneeded)
            plan.unknown.insert(oscillator.level);
        return isUnneeded;
    });
    const LogicGraph graph(plan);
    for (const int index : graph.order()) {
        const Task& task = plan.tasks[index];
        const auto isUnknown = [&](const auto& entry) { return plan.unknown.contains(entry.first); };
        if (task.kind == Task::Kind::View && std::ranges::any_of(task.accesses.reads, isUnknown))
            for (const auto& entry : task.accesses.writes)
                plan.unknown.insert(entry.first);
    }
}

void findLockingOnly(Plan& plan) {
    Bits usedByDesign;
    for (const Task& task : plan.tasks) {
        const Instance& owner = plan.circuit.instances[plan.circuit.blocks[task.block].instance];
        if (task.kind == Task::Kind::View || owner.module == lockModule)
            continue;
        for (const auto& entry : task.accesses.reads)
            usedByDesign[entry.first];
        if (task.domain >= 0)
            addReads(usedByDesign, plan.domains[task.domain].clock, plan.circuit);
    }
    for (Oscillator& oscillator : plan.circuit.oscillators)
        oscillator.onlyLocks = !usedByDesign.contains(oscillator.level);
}

} // namespace

Bits readsOfOutput(const Plan& plan, int bit) {
    Bits reads;
    for (const Task& task : plan.tasks)
        if (bit >= 0 && task.accesses.writes.contains(plan.circuit.outputPins) && task.body.back().value)
            addReads(reads, slice(task.body.back().value, bit, 1), plan.circuit);
    return reads;
}

void chooseOscillators(Plan& plan, int syncBit) {
    scaleToTrueInputs(plan);
    dropUnneededOscillators(plan);
    findLockingOnly(plan);
    std::vector<Oscillator>& all = plan.circuit.oscillators;
    const auto isOnOscillator = [&](const Domain& it) {
        return it.clock->op == Op::Read && std::ranges::count(all, it.clock->variable, &Oscillator::level) > 0;
    };
    if (std::max(std::ssize(all), std::ranges::count_if(plan.domains, isOnOscillator)) > mostEdges)
        throw Error(translated("the design has more than the limit of %1 clocks; each clock manager and each falling "
                               "edge that is used counts as one more",
                               mostEdges));
    if (std::ranges::all_of(all, &Oscillator::onlyLocks))
        all.push_back({.level = plan.addVariable({}, Variable::Kind::Local, 1), .hz = idleHz});

    const auto preference = [](const Oscillator& oscillator) {
        return std::tuple(!oscillator.onlyLocks, oscillator.hz);
    };
    std::ranges::stable_sort(all, std::greater(), preference);
    BitIndex writers;
    for (int index = 0; index < std::ssize(plan.tasks); ++index)
        if (plan.tasks[index].kind != Task::Kind::Start)
            writers.add(index, plan.tasks[index].accesses.writes);
    if (const int own = oscillatorBehind(plan, writers, readsOfOutput(plan, syncBit)); own > 0)
        std::rotate(all.begin(), all.begin() + own, all.begin() + own + 1);

    for (int index = 0; index < std::ssize(all); ++index) {
        VariablePlan& level = plan.of(all[index].level);
        level.role = Role::Level;
        level.oscillator = index;
        level.period = index == 0 || all[index].hz > all[0].hz / 32 ? 1 : 0;
    }
}

} // namespace swordsim::schedule
