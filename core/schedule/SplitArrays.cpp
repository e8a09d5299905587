#include "core/schedule/Steps.h"

namespace swordsim::schedule {
namespace {

/// The arrays that have a signal as an index somewhere, or that are too large to be worth it.
std::set<int> arraysThatStayWhole(const Plan& plan) {
    constexpr std::int64_t mostElements = 256;
    std::set<int> whole;
    const auto note = [&](int variable, const ExprPtr& index, bool starts) {
        const Variable& array = plan.variable(variable);
        const bool isFixed = index && index->isConstant() && index->value < static_cast<std::uint64_t>(array.count);
        // What runs at power-on goes on using the array, in which the elements lie.
        const bool matters = !starts || array.kind == Variable::Kind::Temporary;
        if ((matters && !isFixed) || array.count > mostElements || array.kind == Variable::Kind::Constant ||
            (starts && matters))
            whole.insert(variable);
    };
    const auto noteReads = [&](const ExprPtr& expr, bool starts) {
        forEachNode(expr, [&](const Expr& node) {
            if (node.op == Op::Element)
                note(node.variable, node[0], starts);
        });
    };
    for (const Task& task : plan.tasks) {
        const bool starts = task.kind == Task::Kind::Start;
        forEachExpr(task.body, [&](const ExprPtr& expr) { noteReads(expr, starts); });
        forEachStatement(task.body, [&](const Statement& statement) {
            if (statement.writes() && plan.variable(statement.target.variable).isArray())
                note(statement.target.variable, statement.target.index, starts);
        });
    }
    for (const Domain& domain : plan.domains)
        noteReads(domain.clock, false);
    return whole;
}

} // namespace

void splitArrays(Plan& plan) {
    const std::set<int> whole = arraysThatStayWhole(plan);
    std::map<std::pair<int, std::uint64_t>, int> elements;
    const auto elementOf = [&](int array, const ExprPtr& index) {
        const auto [entry, isNew] = elements.emplace(std::pair(array, index->value), 0);
        if (!isNew)
            return entry->second;
        const bool isTemporary = plan.variable(array).kind == Variable::Kind::Temporary;
        entry->second = plan.circuit.addBeside(
            array, "[]", isTemporary ? Variable::Kind::Temporary : Variable::Kind::Local, plan.variable(array).width);
        VariablePlan& element = plan.of(entry->second) = plan.of(array);
        element.array = isTemporary ? -1 : array;
        element.index = static_cast<std::int64_t>(index->value);
        return entry->second;
    };
    const Replacer split = [&](const ExprPtr& node) -> ExprPtr {
        if (node->op != Op::Element || whole.contains(node->variable))
            return nullptr;
        return make({Op::Read, node->width, {}, 0, elementOf(node->variable, (*node)[0]), node->seesOwnWrites});
    };
    for (Task& task : plan.tasks) {
        if (task.kind == Task::Kind::Start)
            continue;
        Statements body = replaced(std::move(task.body), split);
        changeEachStatement(body, [&](Statement& statement) {
            Target& target = statement.target;
            if (target.index && !whole.contains(target.variable))
                target = {elementOf(target.variable, target.index), nullptr, target.lsb, target.width};
        });
        plan.setBody(task, std::move(body));
    }
    for (Domain& domain : plan.domains)
        domain.clock = replaced(domain.clock, split);
}

} // namespace swordsim::schedule
