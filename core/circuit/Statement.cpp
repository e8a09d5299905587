#include "core/circuit/Statement.h"

#include <algorithm>

namespace swordsim::circuit {

Target wholeOf(int variable, int width) {
    return {variable, nullptr, constant(32, 0), width};
}

Statement assignment(const Location& where, Target target, ExprPtr value, bool isBlocking) {
    return {Statement::Kind::Assign, where, std::move(target), std::move(value), isBlocking};
}

void appendChoice(Statements& to, const Location& where, std::vector<Branch> branches) {
    std::erase_if(branches, [](const Branch& branch) { return branch.condition && branch.condition->is(0); });
    const auto certain = std::ranges::find_if(
        branches, [](const Branch& branch) { return !branch.condition || branch.condition->is(1); });
    if (certain != branches.end()) {
        certain->condition = nullptr;
        branches.erase(certain + 1, branches.end());
    }
    while (!branches.empty() && branches.back().body.empty())
        branches.pop_back();
    if (branches.empty())
        return;
    if (!branches.front().condition)
        return append(to, std::move(branches.front().body));
    to.push_back({.kind = Statement::Kind::Choice, .where = where, .branches = std::move(branches)});
}

void append(Statements& to, Statements more) {
    std::ranges::move(more, std::back_inserter(to));
}

void forEachStatement(const Statements& statements, const std::function<void(const Statement&)>& visit) {
    for (const Statement& statement : statements) {
        visit(statement);
        for (const Branch& branch : statement.branches)
            forEachStatement(branch.body, visit);
    }
}

void changeEachStatement(Statements& statements, const std::function<void(Statement&)>& change) {
    for (Statement& statement : statements) {
        change(statement);
        for (Branch& branch : statement.branches)
            changeEachStatement(branch.body, change);
    }
}

bool anyStatement(const Statements& statements, const std::function<bool(const Statement&)>& holds) {
    bool found = false;
    forEachStatement(statements, [&](const Statement& statement) { found = found || holds(statement); });
    return found;
}

void forEachExpr(const Statements& statements, const std::function<void(const ExprPtr&)>& visit) {
    forEachStatement(statements, [&](const Statement& statement) { forEachOwnExpr(statement, visit); });
}

Statements replaced(Statements statements, const Replacer& replacer) {
    Statements result;
    for (Statement& statement : statements) {
        forEachOwnExpr(statement, [&](ExprPtr& expr) { expr = replaced(expr, replacer); });
        for (Branch& branch : statement.branches)
            branch.body = replaced(std::move(branch.body), replacer);
        if (statement.kind == Statement::Kind::Choice)
            appendChoice(result, statement.where, std::move(statement.branches));
        else
            result.push_back(std::move(statement));
    }
    return result;
}

std::int64_t sizeOf(const Statements& statements) {
    std::int64_t size = 0;
    forEachStatement(statements, [&](const Statement& statement) {
        ++size;
        forEachOwnExpr(statement, [&](const ExprPtr& expr) { size += expr->size; });
    });
    return size;
}

} // namespace swordsim::circuit
