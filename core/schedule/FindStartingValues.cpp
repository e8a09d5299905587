#include "core/schedule/Resets.h"
#include "core/schedule/Split.h"
#include "core/schedule/Steps.h"

#include <algorithm>

namespace swordsim::schedule {
namespace {

void addStartsFromResets(Plan& plan) {
    std::vector<std::pair<const Task*, const Statements*>> resets;
    std::set<int> withAsynchronousReset;
    for (const Task& task : plan.tasks)
        if (task.kind == Task::Kind::Reset) {
            withAsynchronousReset.insert(task.block);
            const bool isGuarded = task.body[0].kind == Statement::Kind::Choice;
            resets.emplace_back(&task, isGuarded ? &task.body[0].branches[0].body : &task.body);
        }
    for (const Task& task : plan.tasks)
        for (const Statement& statement : task.body)
            if (task.kind == Task::Kind::Clocked && !withAsynchronousReset.contains(task.block))
                if (const Statements* reset = synchronousReset(statement, plan.circuit))
                    resets.emplace_back(&task, reset);

    std::vector<Task> starts;
    for (const auto& [task, reset] : resets)
        for (Statements& part : splitByVariable(*reset, plan.circuit, false)) {
            Task start{Task::Kind::Start, task->where, task->block};
            plan.setBody(start, std::move(part));
            const auto isSet = [&](const auto& entry) {
                return plan.of(entry.first).hasInitialValue || plan.of(entry.first).startsAtResetValue;
            };
            if (!start.accesses.reads.empty() || start.accesses.hasEffects ||
                std::ranges::any_of(start.accesses.writes, isSet))
                continue;
            starts.push_back(std::move(start));
        }
    for (Task& start : starts) {
        for (const auto& entry : start.accesses.writes)
            plan.of(entry.first).startsAtResetValue = true;
        plan.tasks.push_back(std::move(start));
    }
}

/// Constants go into the variables' contents, as long as no statement that stays has come before.
void moveConstantsIntoContents(Plan& plan) {
    std::set<int> touched;
    for (Task& task : plan.tasks) {
        if (task.kind != Task::Kind::Start)
            continue;
        Statements rest;
        for (Statement& statement : task.body) {
            const Target& target = statement.target;
            const bool isFixed = statement.value && isLiteral(statement.value) && target.lsb->isConstant() &&
                                 (!target.index || target.index->isConstant());
            if (isFixed && plan.variable(target.variable).kind != Variable::Kind::Temporary &&
                !touched.contains(target.variable)) {
                const VariablePlan& place = plan.of(target.variable);
                const std::int64_t index = target.index ? static_cast<std::int64_t>(target.index->value) : place.index;
                Variable& variable = plan.circuit.variables[place.array >= 0 ? place.array : target.variable];
                if (index < std::max<std::int64_t>(variable.count, 1))
                    variable.setContents(index, static_cast<int>(target.lsb->value), statement.value);
                continue;
            }
            const Statements alone{std::move(statement)};
            forEachStatement(alone, [&](const Statement& it) { touched.insert(it.target.variable); });
            forEachExpr(alone, [&](const ExprPtr& expr) {
                forEachNode(expr, [&](const Expr& it) { touched.insert(it.variable); });
            });
            append(rest, alone);
        }
        plan.setBody(task, std::move(rest));
    }
    plan.dropEmptyTasks();
}

} // namespace

void findStartingValues(Plan& plan) {
    addStartsFromResets(plan);
    moveConstantsIntoContents(plan);
}

} // namespace swordsim::schedule
