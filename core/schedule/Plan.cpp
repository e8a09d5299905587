#include "core/schedule/Plan.h"

namespace swordsim::schedule {

VariablePlan& Plan::of(int variable) {
    if (variables_.size() < circuit.variables.size())
        variables_.resize(circuit.variables.size());
    return variables_[variable];
}

const VariablePlan& Plan::of(int variable) const {
    static const VariablePlan untouched;
    return variable < std::ssize(variables_) ? variables_[variable] : untouched;
}

int Plan::addVariable(const Location& where, Variable::Kind kind, int width) {
    return circuit.add({.kind = kind, .width = width, .declared = where});
}

int Plan::ownerOf(int variable) const {
    while (of(variable).sharesWith >= 0)
        variable = of(variable).sharesWith;
    return variable;
}

ExprPtr Plan::clockOf(const Domain& domain) const {
    return domain.gate < 0 ? domain.clock : binary(Op::And, domain.clock, circuit.read(domain.gate));
}

int Plan::trackedFor(int variable) const {
    const VariablePlan& known = of(variable);
    if (known.generator >= 0)
        return generators[known.generator].stepCount;
    return known.isTracked() ? variable : -1;
}

std::vector<int> Plan::variablesOfBoard() const {
    std::vector<int> variables{circuit.outputPins, circuit.colourPins};
    for (const Oscillator& oscillator : circuit.oscillators)
        if (oscillator.running >= 0)
            variables.push_back(oscillator.running);
    return variables;
}

void Plan::setBody(Task& task, Statements body) const {
    task.body = std::move(body);
    task.accesses = accessesOf(task.body, circuit);
}

void Plan::addTask(Task task, Statements body) {
    setBody(task, std::move(body));
    tasks.push_back(std::move(task));
}

void Plan::dropEmptyTasks() {
    std::erase_if(tasks, [](const Task& task) {
        const auto isLoop = [](const Statement& it) { return it.kind == Statement::Kind::Loop; };
        return task.accesses.writes.empty() && !task.accesses.hasEffects && !anyStatement(task.body, isLoop);
    });
}

std::vector<std::vector<int>> Plan::writers() const {
    std::vector<std::vector<int>> found(circuit.variables.size());
    for (int task = 0; task < std::ssize(tasks); ++task)
        for (const auto& entry : tasks[task].accesses.writes)
            if (tasks[task].kind != Task::Kind::Start)
                found[entry.first].push_back(task);
    return found;
}

std::vector<std::vector<int>> Plan::readers() const {
    std::vector<std::vector<int>> found(circuit.variables.size());
    for (int task = 0; task < std::ssize(tasks); ++task)
        for (const auto& entry : tasks[task].accesses.reads)
            found[entry.first].push_back(task);
    return found;
}

std::map<int, int> Plan::registersAfterWires() const {
    std::map<int, int> found;
    for (const Task& task : tasks)
        if (task.kind == Task::Kind::Clocked)
            forEachStatement(task.body, [&](const Statement& it) {
                if (it.value && it.value->op == Op::Read)
                    found[it.value->variable] = it.target.variable;
            });
    return found;
}

} // namespace swordsim::schedule
