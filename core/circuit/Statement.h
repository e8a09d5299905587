#pragma once

#include "core/base/Error.h"
#include "core/circuit/Expr.h"

namespace swordsim::circuit {

/// The bits that an assignment writes. Those that lie outside the variable are not written.
struct Target {
    int variable = -1;
    ExprPtr index; ///< Of an array's element; else null.
    ExprPtr lsb;
    int width = 0;
};

struct Statement;
using Statements = std::vector<Statement>;

struct Branch {
    ExprPtr condition; ///< Null for the last branch, if that is taken when no other is.
    Statements body;
};

struct Statement {
    enum class Kind {
        Assign,
        Choice, ///< `if` and `case`: the first branch whose condition holds is taken.
        Block,  ///< Runs its one branch, up to a Leave with its label.
        Loop,   ///< Runs its one branch again and again, up to a Leave with its label.
        Leave,
        Print,     ///< `text` is a format for $write.
        Stop,      ///< `text` says why.
        LoadMemory ///< Into the target's variable, from the file `text`, between the addresses in `arguments`.
    };

    Kind kind = Kind::Assign;
    Location where;
    Target target;
    ExprPtr value;
    bool isBlocking = true;
    std::vector<Branch> branches;
    int label = 0;
    std::string text;
    Exprs arguments;
    std::vector<bool> areSigned; ///< For each argument of a Print.
    bool isHex = true;           ///< Of a LoadMemory.
    bool isShort = false;        ///< A Loop that only copies an array, and so is sure to end.

    bool writes() const { return target.variable >= 0; }
};

Target wholeOf(int variable, int width);
Statement assignment(const Location& where, Target target, ExprPtr value, bool isBlocking = true);
/// Appends a Choice, without the branches that are never taken or that end it and do nothing.
void appendChoice(Statements& to, const Location& where, std::vector<Branch> branches);
void append(Statements& to, Statements more);

/// Calls `visit` for every statement, in the order of the text.
void forEachStatement(const Statements& statements, const std::function<void(const Statement&)>& visit);
void changeEachStatement(Statements& statements, const std::function<void(Statement&)>& change);
bool anyStatement(const Statements& statements, const std::function<bool(const Statement&)>& holds);

/// Calls `visit` for the expressions of the statement itself, with the conditions of its branches but not their bodies.
template <typename AnyStatement, typename Visit>
void forEachOwnExpr(AnyStatement& statement, const Visit& visit) {
    for (auto* expr : {&statement.target.index, &statement.target.lsb, &statement.value})
        if (*expr)
            visit(*expr);
    for (auto& argument : statement.arguments)
        visit(argument);
    for (auto& branch : statement.branches)
        if (branch.condition)
            visit(branch.condition);
}

void forEachExpr(const Statements& statements, const std::function<void(const ExprPtr&)>& visit);
/// Replaces in all expressions, and drops the branches that can then no longer be taken.
Statements replaced(Statements statements, const Replacer& replacer);
/// The number of statements and of the nodes of their expressions.
std::int64_t sizeOf(const Statements& statements);

} // namespace swordsim::circuit
