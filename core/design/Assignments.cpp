#include "core/design/Assignments.h"

#include <set>

namespace swordsim {

Assignments::Assignments(const circuit::Circuit& circuit) : circuit_(circuit), byVariable_(circuit.variables.size()) {
    using Kind = circuit::Block::Kind;
    for (int variable = 0; variable < std::ssize(circuit.variables); ++variable)
        byPath_.emplace(circuit.variables[variable].path, variable);
    std::vector<Guard> guards;
    for (const circuit::Block& block : circuit.blocks)
        if (block.kind != Kind::Initial)
            add(block.body, block.kind == Kind::Clocked, guards);
}

void Assignments::add(const circuit::Statements& statements, bool isClocked, std::vector<Guard>& guards) {
    using Kind = circuit::Statement::Kind;
    for (const circuit::Statement& statement : statements) {
        if (statement.kind == Kind::Assign)
            byVariable_[statement.target.variable].push_back({&statement, isClocked, guards});
        for (std::size_t branch = 0; branch < statement.branches.size(); ++branch) {
            const std::size_t depth = guards.size();
            if (statement.kind == Kind::Choice)
                guards.push_back({&statement, branch});
            add(statement.branches[branch].body, isClocked, guards);
            guards.resize(depth);
        }
    }
}

int Assignments::ownerOf(int variable) const {
    while (circuit_.variables[variable].aliasOf >= 0)
        variable = circuit_.variables[variable].aliasOf;
    return variable;
}

std::optional<int> Assignments::variableAt(const std::string& path) const {
    const auto found = byPath_.find(path);
    return found == byPath_.end() ? std::nullopt : std::optional(ownerOf(found->second));
}

bool Assignments::isClocked(int variable) const {
    return circuit_.variables[variable].kind != circuit::Variable::Kind::Temporary &&
           std::ranges::any_of(to(variable), &Assignment::isClocked);
}

std::optional<int> Assignments::partOf(const circuit::ExprPtr& value) const {
    using circuit::Op;
    const circuit::ExprPtr bare = withoutResizing(value);
    if (bare->op == Op::Slice || bare->op == Op::Select)
        return partOf((*bare)[0]);
    if (bare->op == Op::Read || bare->op == Op::Element)
        return ownerOf(bare->variable);
    return std::nullopt;
}

circuit::Exprs Assignments::alternativesOf(const circuit::ExprPtr& value) const {
    using circuit::Op;
    circuit::Exprs found;
    circuit::Exprs open{value};
    std::set<int> followed;
    while (!open.empty()) {
        const circuit::ExprPtr next = withoutResizing(open.back());
        open.pop_back();
        const int wire = next->op == Op::Read ? ownerOf(next->variable) : -1;
        if (next->op == Op::Choose) {
            open.push_back((*next)[1]);
            open.push_back((*next)[2]);
        } else if (wire < 0 || isClocked(wire) || to(wire).empty()) {
            found.push_back(next);
        } else if (followed.insert(wire).second) {
            for (const Assignment& assignment : to(wire))
                open.push_back(assignment.statement->value);
        }
    }
    return found;
}

circuit::ExprPtr withoutResizing(circuit::ExprPtr value) {
    using circuit::Op;
    for (;;) {
        if (value->op == Op::SignExtend || (value->op == Op::Slice && value->value == 0))
            value = (*value)[0];
        else if (value->op == Op::Concat && value->operands.size() == 2 && (*value)[0]->is(0))
            value = (*value)[1];
        else
            return value;
    }
}

} // namespace swordsim
