#include "core/schedule/Split.h"

#include <algorithm>
#include <utility>

namespace swordsim::schedule {
namespace {

class Splitter {
public:
    Splitter(const Circuit& circuit, bool isLogic) : circuit_(circuit), isLogic_(isLogic) {}

    std::vector<Statements> split(const Statements& statements) {
        int position = 0;
        forEachStatement(statements,
                         [&](const Statement& statement) { lastWrite_[statement.target.variable] = ++position; });
        join(statements, none);

        std::vector<Statements> parts;
        for (auto& [group, part] : distribute(statements))
            parts.push_back(
                replaced(std::move(part), [this, own = group](const ExprPtr& node) { return asWire(node, own); }));
        return parts;
    }

private:
    static constexpr int none = -2;
    /// What prints or stops writes no variable, and stays together.
    static constexpr int effects = -1;

    int groupOf(int variable) {
        int group = variable;
        while (joined_.contains(group))
            group = joined_[group];
        while (variable != group)
            variable = std::exchange(joined_[variable], group);
        return group;
    }

    int unite(int one, int other) {
        if (one == none || other == none)
            return std::max(one, other);
        one = groupOf(one);
        other = groupOf(other);
        if (one != other)
            joined_[std::max(one, other)] = std::min(one, other);
        return std::min(one, other);
    }

    /// Joins `group` with the variables whose unfinished values the expression sees.
    int uniteWithReads(int group, const ExprPtr& expr, int position) {
        forEachNode(expr, [&](const Expr& node) {
            if (!node.seesOwnWrites)
                return;
            const bool isWire = isLogic_ && circuit_.variables[node.variable].kind != Variable::Kind::Temporary;
            if (!isWire || lastWrite_[node.variable] >= position)
                group = unite(group, node.variable);
        });
        return group;
    }

    void join(const Statements& statements, int control) {
        for (const Statement& statement : statements) {
            const int position = ++position_;
            if (statement.kind == Statement::Kind::Choice) {
                int group = control;
                for (const Branch& branch : statement.branches) {
                    group = branch.condition ? uniteWithReads(group, branch.condition, position) : group;
                    join(branch.body, group);
                }
                continue;
            }
            // A block or a loop can be left half way, so it stays in one piece.
            int group = unite(control, firstGroupOf(statement));
            const auto take = [&](const Statement& inner) {
                if (inner.branches.empty() && inner.kind != Statement::Kind::Leave)
                    group = unite(group, inner.target.variable);
                forEachOwnExpr(inner, [&](const ExprPtr& expr) { group = uniteWithReads(group, expr, position); });
            };
            take(statement);
            for (const Branch& branch : statement.branches)
                forEachStatement(branch.body, [&](const Statement& inner) {
                    ++position_;
                    take(inner);
                });
        }
    }

    static int firstGroupOf(const Statement& statement) {
        int group = statement.target.variable;
        for (const Branch& branch : statement.branches)
            forEachStatement(branch.body,
                             [&](const Statement& inner) { group = std::max(group, inner.target.variable); });
        return group;
    }

    std::map<int, Statements> distribute(const Statements& statements) {
        std::map<int, Statements> parts;
        for (const Statement& statement : statements) {
            if (statement.kind != Statement::Kind::Choice) {
                parts[groupOf(firstGroupOf(statement))].push_back(statement);
                continue;
            }
            std::map<int, std::vector<Branch>> choices;
            for (std::size_t i = 0; i < statement.branches.size(); ++i)
                for (auto& [group, body] : distribute(statement.branches[i].body)) {
                    std::vector<Branch>& branches = choices[group];
                    while (branches.size() <= i)
                        branches.push_back({statement.branches[branches.size()].condition});
                    branches.back().body = std::move(body);
                }
            for (auto& [group, branches] : choices)
                appendChoice(parts[group], statement.where, std::move(branches));
        }
        return parts;
    }

    ExprPtr asWire(const ExprPtr& node, int own) {
        if (!node->seesOwnWrites || groupOf(node->variable) == own)
            return nullptr;
        Expr wire = *node;
        wire.seesOwnWrites = false;
        for (ExprPtr& index : wire.operands)
            index = replaced(index, [&](const ExprPtr& inner) { return asWire(inner, own); });
        return make(std::move(wire));
    }

    const Circuit& circuit_;
    bool isLogic_;
    std::map<int, int> lastWrite_;
    std::map<int, int> joined_;
    int position_ = 0;
};

bool chooseAlike(const Statement& one, const Statement& other) {
    if (one.kind != Statement::Kind::Choice || other.kind != Statement::Kind::Choice)
        return false;
    const auto [mine, theirs] =
        std::ranges::mismatch(one.branches, other.branches, same, &Branch::condition, &Branch::condition);
    return mine == one.branches.end() || theirs == other.branches.end();
}

} // namespace

std::vector<Statements> splitByVariable(const Statements& statements, const Circuit& circuit, bool isLogic) {
    return Splitter(circuit, isLogic).split(statements);
}

void mergeInto(Statements& to, Statements more) {
    std::size_t first = 0;
    for (Statement& statement : more) {
        while (first < to.size() && !chooseAlike(to[first], statement))
            ++first;
        if (first == to.size()) {
            to.push_back(std::move(statement));
            ++first;
            continue;
        }
        std::vector<Branch>& branches = to[first++].branches;
        for (std::size_t i = 0; i < statement.branches.size(); ++i)
            if (i < branches.size())
                mergeInto(branches[i].body, std::move(statement.branches[i].body));
            else
                branches.push_back(std::move(statement.branches[i]));
    }
}

} // namespace swordsim::schedule
