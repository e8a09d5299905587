// A loop over a game's objects often both draws them and tests them for collisions. Only the drawing follows the beam,
// so each of the two gets a loop of its own.

#include "core/schedule/LogicGraph.h"
#include "core/schedule/Normalize.h"
#include "core/schedule/Steps.h"

#include <algorithm>

namespace swordsim::schedule {
namespace {

/// The work of the split grows with the number of variables times the size of the loop.
constexpr std::size_t mostVariables = 64;

/// The statements that these variables need. Temporaries, such as the loop's counter, stay wherever they are read.
Statements partFor(const std::set<int>& variables, const Task& task, const Circuit& circuit) {
    const auto isOther = [&](int variable) {
        return task.accesses.writes.contains(variable) && !variables.contains(variable);
    };
    return withoutDeadWrites(withoutWritesTo(task.body, isOther), circuit);
}

/// The variables that follow the beam, and those that must be written in one task with them.
std::set<int> variablesWithBeam(const Task& task, const Plan& plan) {
    std::set<int> quick;
    std::multimap<int, int> pulls; // If the first variable is quick, then so is the second.
    for (const auto& [written, bits] : task.accesses.writes)
        forEachExpr(partFor({written}, task, plan.circuit), [&, variable = written](const ExprPtr& expr) {
            forEachNode(expr, [&](const Expr& node) {
                if (node.variable >= 0 && plan.of(node.variable).role == Role::Ramp)
                    quick.insert(variable);
                if (!task.accesses.writes.contains(node.variable))
                    return;
                pulls.emplace(node.variable, variable);
                if (node.seesOwnWrites || task.kind == Task::Kind::Logic)
                    pulls.emplace(variable, node.variable);
            });
        });
    for (std::size_t before = 0; before != quick.size();) {
        before = quick.size();
        for (const auto& [from, to] : pulls)
            if (quick.contains(from))
                quick.insert(to);
    }
    return quick;
}

bool canBeSplit(const Task& task) {
    const auto isLoop = [](const Statement& it) { return it.kind == Statement::Kind::Loop; };
    const std::size_t variables = task.accesses.writes.size();
    return (task.kind == Task::Kind::Clocked || task.kind == Task::Kind::Logic) && !task.accesses.hasEffects &&
           variables > 1 && variables <= mostVariables && anyStatement(task.body, isLoop);
}

} // namespace

void splitLoops(Plan& plan) {
    const std::vector<bool> oftenRuns = tasksThatOftenRun(plan);
    for (std::size_t index = 0; index < oftenRuns.size(); ++index) {
        if (!oftenRuns[index] || !canBeSplit(plan.tasks[index]))
            continue;
        const Task task = plan.tasks[index];
        const std::set<int> quick = variablesWithBeam(task, plan);
        std::set<int> slow;
        for (const auto& [variable, bits] : task.accesses.writes)
            if (!quick.contains(variable))
                slow.insert(variable);
        if (quick.empty() || slow.empty())
            continue;
        plan.setBody(plan.tasks[index], partFor(quick, task, plan.circuit));
        plan.addTask(task, partFor(slow, task, plan.circuit));
    }
}

} // namespace swordsim::schedule
