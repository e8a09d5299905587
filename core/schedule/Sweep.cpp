#include "core/schedule/Sweep.h"

#include <algorithm>

namespace swordsim::schedule {
namespace {

constexpr int narrowestCounter = 6;
constexpr int widestCounter = 20;
constexpr std::size_t mostInputs = 400;

/// True if the task only assigns and chooses, so that a copy of it does the same.
bool isPlain(const Task& task) {
    const auto isOther = [](const Statement& it) {
        return it.kind != Statement::Kind::Assign && it.kind != Statement::Kind::Choice;
    };
    return !task.enable && !task.isEager && !task.isOnSecondEdge && !anyStatement(task.body, isOther);
}

class SweepFinder {
public:
    SweepFinder(int counter, const Plan& plan, Guesses& guesses)
        : plan_(plan), guesses_(guesses), sweep_{counter, guesses.writers(counter).front()} {}

    std::optional<Sweep> find() {
        followCounter();
        if (sweep_.writers.empty())
            return std::nullopt;
        std::vector<int> waiting = sweep_.writers;
        waiting.push_back(sweep_.stepper);
        while (!waiting.empty() && isSweep_) {
            const Task& task = plan_.tasks[waiting.back()];
            waiting.pop_back();
            isSweep_ = isPlain(task);
            forEachExpr(task.body, [&](const ExprPtr& expr) { addInputs(expr); });
            for (const Bits* bits : {&task.accesses.reads, &task.accesses.writes})
                for (const auto& entry : *bits)
                    addWire(entry.first, waiting);
        }
        return isSweep_ && sweep_.inputs.size() <= mostInputs ? std::optional(sweep_) : std::nullopt;
    }

private:
    bool writesOnlyItsMemory(const Task& task) const {
        const int written = task.accesses.writes.size() == 1 ? task.accesses.writes.begin()->first : -1;
        return written >= 0 && plan_.variable(written).isArray() && guesses_.writers(written).size() == 1 &&
               task.kind == Task::Kind::Clocked && task.domain == plan_.tasks[sweep_.stepper].domain;
    }

    /// Finds the wires that follow the counter, and the memories and registers at their ends.
    void followCounter() {
        std::set<int> seen{sweep_.stepper};
        for (std::vector<int> waiting{sweep_.counter}; !waiting.empty();) {
            const int variable = waiting.back();
            waiting.pop_back();
            for (const int index : guesses_.readers(variable)) {
                const Task& task = plan_.tasks[index];
                if (!seen.insert(index).second)
                    continue;
                if (writesOnlyItsMemory(task))
                    sweep_.writers.push_back(index);
                for (const auto& entry : task.accesses.writes)
                    if (task.kind != Task::Kind::Logic)
                        movingRegisters_.insert(entry.first);
                    else if (movingWires_.insert(entry.first).second)
                        waiting.push_back(entry.first);
            }
        }
    }

    void addWire(int variable, std::vector<int>& waiting) {
        if (!movingWires_.contains(variable) || !sweep_.wires.insert(variable).second)
            return;
        isSweep_ &= !plan_.variable(variable).isArray() && !plan_.of(variable).hasInitialValue;
        for (const int writer : guesses_.writers(variable)) {
            isSweep_ &= plan_.tasks[writer].kind == Task::Kind::Logic;
            if (!sweep_.logic.insert(writer).second)
                continue;
            waiting.push_back(writer);
            // The task is copied whole, so all that it writes counts as following the counter.
            for (const auto& entry : plan_.tasks[writer].accesses.writes)
                isSweep_ &= movingWires_.contains(entry.first);
        }
    }

    bool isInside(const Expr& node) const {
        return node.variable >= 0 && (node.variable == sweep_.counter || movingWires_.contains(node.variable) ||
                                      plan_.variable(node.variable).kind == Variable::Kind::Temporary);
    }

    void addInputs(const ExprPtr& expr) {
        isSweep_ &= expr->op != Op::Time;
        for (const ExprPtr& operand : expr->operands)
            addInputs(operand);
        const int variable = expr->variable;
        if (variable < 0 || isInside(*expr))
            return;
        const VariablePlan& known = plan_.of(variable);
        if (guesses_.writers(variable).empty() && variable != plan_.circuit.inputPins && known.period == 0)
            return;
        // A memory that is read at a moving address would have to be watched whole.
        const bool moves = anyNode(expr, [&](const Expr& node) { return isInside(node); });
        const bool isQuick =
            known.role != Role::Slow || movingRegisters_.contains(variable) || guesses_.runsByItself(variable);
        isSweep_ &= !moves && !isQuick && !expr->seesOwnWrites;
        if (std::ranges::none_of(sweep_.inputs, [&](const ExprPtr& input) { return same(input, expr); }))
            sweep_.inputs.push_back(expr);
    }

    const Plan& plan_;
    Guesses& guesses_;
    Sweep sweep_;
    std::set<int> movingWires_;
    std::set<int> movingRegisters_;
    bool isSweep_ = true;
};

} // namespace

std::optional<Sweep> sweepOf(int variable, const Plan& plan, Guesses& guesses) {
    const int width = plan.variable(variable).width;
    if (plan.of(variable).role != Role::Slow || width < narrowestCounter || width > widestCounter ||
        guesses.writers(variable).size() != 1 || !guesses.runsByItself(variable) ||
        guesses.onlyWriter(variable)->accesses.writes.size() != 1)
        return std::nullopt;
    return SweepFinder(variable, plan, guesses).find();
}

} // namespace swordsim::schedule
