#include "core/schedule/Normalize.h"

#include "core/circuit/Accesses.h"
#include "core/schedule/CaseTables.h"
#include "core/schedule/Motion.h"

#include <algorithm>
#include <optional>
#include <span>

namespace swordsim::schedule {
namespace {

using Kind = Statement::Kind;

constexpr int mostTurns = 64;
constexpr int largestKnownValue = 32;
/// Unrolled logic sleeps better. What has a clock mostly runs too seldom to be worth the time that it takes to compile.
constexpr std::int64_t largestUnrolledLogic = 6000;
constexpr std::int64_t largestUnrolledClocked = 2000;
/// The most that a block may grow by so that its counters can sleep.
constexpr std::int64_t mostCopied = 500;

bool leaves(const Statements& statements, int label) {
    return anyStatement(statements, [&](const Statement& it) { return it.kind == Kind::Leave && it.label == label; });
}

bool endsInLeave(const Statements& statements) {
    return !statements.empty() && statements.back().kind == Kind::Leave;
}

/// Leaving a block at its very end does nothing.
void dropLastLeaves(Statements& statements, int label) {
    if (endsInLeave(statements) && statements.back().label == label)
        statements.pop_back();
    if (!statements.empty() && statements.back().kind == Kind::Choice)
        for (Branch& branch : statements.back().branches)
            dropLastLeaves(branch.body, label);
}

class Normalizer {
public:
    Normalizer(const Block& block, Circuit& circuit) : block_(block), circuit_(circuit) {
        std::set<int> blocking;
        std::set<int> delayed;
        forEachStatement(block.body, [&](const Statement& statement) {
            if (statement.writes())
                (statement.isBlocking ? blocking : delayed).insert(statement.target.variable);
            if (block.kind == Block::Kind::Clocked && statement.isBlocking && statement.value &&
                statement.value->width >= 8 && stepsFrom(statement.value, statement.target.variable))
                counters_.insert(statement.target.variable);
        });
        for (const int variable : blocking)
            if (delayed.contains(variable) && block.kind != Block::Kind::Initial)
                addWorkingCopy(variable);
    }

    Statements run() {
        Statements result = std::move(copying_);
        append(result, walk(withRowsOfIfsJoined(block_.body)));
        return result;
    }

private:
    /// What a variable holds at this point: nothing if it is untouched, and null if only the variable itself knows.
    using Value = std::optional<ExprPtr>;
    using Changes = std::map<int, Value>;

    /// With both kinds of assignment, the last write counts, as in synthesis. But only those with `=` may be seen at
    /// once, so they go to a copy as well.
    void addWorkingCopy(int variable) {
        const Variable original = circuit_.variables[variable];
        const int copy =
            circuit_.addBeside(variable, "$copy", Variable::Kind::Temporary, original.width, original.count);
        workingCopies_[variable] = copy;
        if (!original.isArray())
            return copying_.push_back(assignment(block_.where, circuit_.whole(copy), circuit_.read(variable)));
        const int counter = circuit_.addBeside(variable, "$index", Variable::Kind::Temporary, 32);
        const ExprPtr index = ownRead(counter);
        const int label = -counter;
        Statements turn;
        const ExprPtr isDone = binary(Op::Equal, index, constant(32, original.count));
        appendChoice(turn, block_.where, {{isDone, {{.kind = Kind::Leave, .label = label}}}});
        turn.push_back(assignment(block_.where, {copy, index, constant(32, 0), original.width},
                                  element(variable, original.width, index)));
        turn.push_back(assignment(block_.where, circuit_.whole(counter), binary(Op::Add, index, constant(32, 1))));
        copying_.push_back(
            {.kind = Kind::Loop, .where = block_.where, .branches = {{{}, turn}}, .label = label, .isShort = true});
    }

    int workingCopyOf(int variable) const {
        return workingCopies_.contains(variable) ? workingCopies_.at(variable) : variable;
    }

    ExprPtr ownRead(int variable) const {
        return make(
            {.op = Op::Read, .width = circuit_.variables[variable].width, .variable = variable, .seesOwnWrites = true});
    }

    Value valueOf(int variable) const {
        const auto found = values_.find(variable);
        return found == values_.end() ? Value() : Value(found->second);
    }

    /// Null if it is not known.
    ExprPtr knownValue(int variable, const Value& value) const {
        const Variable& declared = circuit_.variables[variable];
        if (value || declared.isArray())
            return value.value_or(nullptr);
        return declared.kind == Variable::Kind::Temporary ? constant(declared.width, 0) : circuit_.read(variable);
    }

    void set(int variable, const Value& value) {
        undo_.emplace_back(variable, valueOf(variable));
        store(variable, value);
    }

    void store(int variable, const Value& value) {
        if (value)
            values_[variable] = *value;
        else
            values_.erase(variable);
    }

    /// Goes back to an earlier size of the log, and gives what had changed since.
    Changes undoTo(std::size_t size) {
        Changes changes;
        for (; undo_.size() > size; undo_.pop_back()) {
            changes.emplace(undo_.back().first, valueOf(undo_.back().first));
            store(undo_.back().first, undo_.back().second);
        }
        return changes;
    }

    /// The value if it can stand in for the variable anywhere later, and else null.
    ExprPtr ifLasting(const ExprPtr& value) const {
        if (!value || isLiteral(value))
            return value;
        // An initial block writes at once, so all that it reads may change.
        const bool lasts = block_.kind != Block::Kind::Initial && value->size <= largestKnownValue &&
                           !anyNode(value, [](const Expr& it) { return it.seesOwnWrites; });
        return lasts ? value : nullptr;
    }

    ExprPtr substituted(const ExprPtr& expr) const {
        return replaced(expr, [this](const ExprPtr& node) -> ExprPtr {
            if (node->variable < 0)
                return nullptr;
            const Value value = valueOf(node->variable);
            if (node->op == Op::Read) {
                const ExprPtr known = knownValue(node->variable, value);
                return known ? known : ownRead(workingCopyOf(node->variable));
            }
            Expr word = *node;
            word.operands = {substituted(word[0])};
            word.seesOwnWrites = value || circuit_.variables[word.variable].kind == Variable::Kind::Temporary;
            word.variable = value ? workingCopyOf(word.variable) : word.variable;
            const ExprPtr fixed = constantElement(word);
            return fixed ? fixed : make(std::move(word));
        });
    }

    ExprPtr constantElement(const Expr& word) const {
        const Variable& array = circuit_.variables[word.variable];
        if (!word[0]->isConstant())
            return nullptr;
        if (word[0]->value >= static_cast<std::uint64_t>(array.count))
            return constant(word.width, 0);
        if (array.kind != Variable::Kind::Constant || word.width > 64)
            return nullptr;
        return constant(word.width, word[0]->value < array.contents.size() ? array.contents[word[0]->value] : 0);
    }

    void forgetWritesOf(const Statements& statements) {
        forEachStatement(statements, [&](const Statement& statement) {
            if (statement.writes() && (statement.isBlocking || block_.kind == Block::Kind::Initial))
                set(statement.target.variable, nullptr);
        });
    }

    /// A counter that a branch writes with `=` and that is read after it has a plain value only on each single path.
    std::optional<Statement> withRestInBranches(const Statement& statement, std::span<const Statement> following) {
        if (statement.kind != Kind::Choice || counters_.empty() || following.empty() || following.size() > 16)
            return std::nullopt;
        const Statements rest(following.begin(), following.end());
        const Bits reads = accessesOf(rest, circuit_).reads;
        const auto writesCounter = [&](const Statement& it) {
            return it.isBlocking && counters_.contains(it.target.variable) && reads.contains(it.target.variable);
        };
        const std::int64_t growth = sizeOf(rest) * std::ssize(statement.branches);
        if (copied_ + growth > mostCopied || !anyStatement({statement}, writesCounter))
            return std::nullopt;
        copied_ += growth;
        Statement whole = statement;
        if (whole.branches.back().condition)
            whole.branches.emplace_back();
        for (Branch& branch : whole.branches)
            append(branch.body, rest);
        return whole;
    }

    Statements walk(const Statements& statements) {
        Statements result;
        for (auto next = statements.begin(); next != statements.end();) {
            const Statement& statement = *next++;
            if (const std::optional<Statement> whole = withRestInBranches(statement, {next, statements.end()})) {
                choice(*whole, result);
                break;
            }
            if (statement.kind == Kind::Choice)
                choice(statement, result);
            else if (statement.kind == Kind::Loop)
                loop(statement, result);
            else if (statement.kind == Kind::Block)
                appendBlock(statement, walk(statement.branches[0].body), result);
            else
                simple(statement, result);
            if (endsInLeave(result))
                break;
        }
        return result;
    }

    void simple(Statement statement, Statements& result) {
        forEachOwnExpr(statement,
                       [&](ExprPtr& expr) { expr = withTables(substituted(expr), statement.where, circuit_); });
        const Target& target = statement.target;
        if (statement.writes() && isOutside(target))
            return;
        result.push_back(statement);
        if (!statement.writes() || (!statement.isBlocking && block_.kind != Block::Kind::Initial))
            return;
        set(target.variable, statement.value ? ifLasting(afterWrite(target, statement.value)) : nullptr);
        if (workingCopies_.contains(target.variable)) {
            result.push_back(statement);
            result.back().target.variable = workingCopies_[target.variable];
        }
    }

    bool isOutside(const Target& target) const {
        const Variable& variable = circuit_.variables[target.variable];
        const auto isPast = [](const ExprPtr& place, std::int64_t end) {
            return place && place->isConstant() && place->value >= static_cast<std::uint64_t>(end);
        };
        return isPast(target.index, variable.count) || isPast(target.lsb, variable.width);
    }

    ExprPtr afterWrite(const Target& target, const ExprPtr& value) const {
        if (circuit_.isWhole(target))
            return value;
        const ExprPtr before = knownValue(target.variable, valueOf(target.variable));
        if (!before || !target.lsb->isConstant())
            return nullptr;
        const int lsb = static_cast<int>(target.lsb->value);
        const int end = std::min(lsb + target.width, before->width);
        Exprs parts{slice(value, 0, end - lsb)};
        if (end < before->width)
            parts.insert(parts.begin(), slice(before, end, before->width - end));
        if (lsb > 0)
            parts.push_back(slice(before, 0, lsb));
        return concat(std::move(parts));
    }

    void choice(const Statement& statement, Statements& result) {
        std::vector<Branch> branches;
        std::vector<Changes> changes;
        for (const Branch& branch : statement.branches) {
            const ExprPtr condition = branch.condition ? substituted(branch.condition) : constant(1, 1);
            if (condition->is(0))
                continue;
            const std::size_t mark = undo_.size();
            branches.push_back({condition, walk(branch.body)});
            changes.push_back(undoTo(mark));
            if (condition->is(1))
                break;
        }
        std::set<int> changed;
        for (const Changes& some : changes)
            for (const auto& entry : some)
                changed.insert(entry.first);
        for (const int variable : changed)
            set(variable, merged(variable, branches, changes));
        appendAsTableOrChoice(result, statement.where, std::move(branches), circuit_);
    }

    ExprPtr merged(int variable, const std::vector<Branch>& branches, const std::vector<Changes>& changes) const {
        const Value before = valueOf(variable);
        ExprPtr value = knownValue(variable, before);
        for (std::size_t i = branches.size(); i-- > 0;) {
            const ExprPtr taken =
                knownValue(variable, changes[i].contains(variable) ? changes[i].at(variable) : before);
            if (branches[i].condition->is(1))
                value = taken;
            else
                value = taken && value ? ifLasting(choose(branches[i].condition, taken, value)) : nullptr;
            if (!value)
                return nullptr;
        }
        return value;
    }

    void appendBlock(const Statement& original, Statements inside, Statements& result) {
        dropLastLeaves(inside, original.label);
        if (!leaves(inside, original.label))
            return append(result, std::move(inside));
        forgetWritesOf(original.branches[0].body);
        result.push_back({.kind = Kind::Block,
                          .where = original.where,
                          .branches = {{{}, std::move(inside)}},
                          .label = original.label});
    }

    void loop(const Statement& statement, Statements& result) {
        const Statements& turn = statement.branches[0].body;
        const std::size_t mark = undo_.size();
        const int rolledBefore = rolledLoops_;
        const std::int64_t largest =
            block_.kind == Block::Kind::Clocked ? largestUnrolledClocked : largestUnrolledLogic;
        Statements turns;
        std::int64_t size = 0;
        for (int count = 0; count <= mostTurns && size <= largest && rolledLoops_ == rolledBefore; ++count) {
            Statements next = walk(turn);
            size += sizeOf(next);
            append(turns, std::move(next));
            if (endsInLeave(turns) && rolledLoops_ == rolledBefore)
                return appendBlock(statement, std::move(turns), result);
        }
        undoTo(mark);
        ++rolledLoops_;
        forgetWritesOf(turn);
        result.push_back(
            {.kind = Kind::Loop, .where = statement.where, .branches = {{{}, walk(turn)}}, .label = statement.label});
        forgetWritesOf(turn);
    }

    const Block& block_;
    Circuit& circuit_;
    std::map<int, int> workingCopies_;
    Statements copying_;
    std::map<int, ExprPtr> values_;
    std::vector<std::pair<int, Value>> undo_;
    int rolledLoops_ = 0;
    std::set<int> counters_;
    std::int64_t copied_ = 0;
};

} // namespace

Statements withoutWritesTo(Statements statements, const std::function<bool(int)>& isDead) {
    Statements result;
    for (Statement& statement : statements) {
        for (Branch& branch : statement.branches)
            branch.body = withoutWritesTo(std::move(branch.body), isDead);
        // A loop of our own that writes nothing but its counter is of no more use.
        const bool isIdle = statement.isShort && statement.branches[0].body.size() == 2;
        if (statement.kind == Kind::Choice)
            appendChoice(result, statement.where, std::move(statement.branches));
        else if (!isIdle && (!statement.writes() || !isDead(statement.target.variable)))
            result.push_back(std::move(statement));
    }
    return result;
}

ExprPtr resultOf(const Statements& statements, const Target& target, ExprPtr value) {
    for (const Statement& statement : statements) {
        if (statement.kind == Statement::Kind::Assign) {
            const Target& written = statement.target;
            if (written.variable != target.variable || !same(written.lsb, target.lsb) || written.width != target.width)
                return nullptr;
            value = statement.value;
            continue;
        }
        if (statement.kind != Statement::Kind::Choice || std::ssize(statement.branches) > mostTurns)
            return nullptr;
        ExprPtr chosen = value;
        for (auto branch = statement.branches.rbegin(); branch != statement.branches.rend(); ++branch) {
            const ExprPtr taken = resultOf(branch->body, target, value);
            if (!taken || (branch->condition && !chosen))
                return nullptr;
            chosen = branch->condition ? choose(branch->condition, taken, chosen) : taken;
        }
        value = chosen;
    }
    return value;
}

bool mentions(const ExprPtr& expr, const ExprPtr& signal) {
    return anyNode(expr, [&](const Expr& node) { return node.hash == signal->hash; });
}

Statements assuming(const Statements& statements, const ExprPtr& signal, bool level) {
    const bool isInverted = signal->op == Op::Not;
    const ExprPtr plain = isInverted ? (*signal)[0] : signal;
    const ExprPtr value = constant(1, level != isInverted ? 1 : 0);
    return replaced(statements, [&](const ExprPtr& node) { return same(node, plain) ? value : nullptr; });
}

Statements normalized(const Block& block, Circuit& circuit) {
    return withoutDeadWrites(Normalizer(block, circuit).run(), circuit);
}

Statements withoutDeadWrites(Statements statements, const Circuit& circuit) {
    for (std::int64_t before = -1; before != sizeOf(statements);) {
        before = sizeOf(statements);
        std::set<int> needed;
        forEachStatement(statements, [&](const Statement& statement) {
            forEachOwnExpr(statement, [&](const ExprPtr& expr) {
                forEachNode(expr, [&](const Expr& node) {
                    if (node.variable != statement.target.variable)
                        needed.insert(node.variable);
                });
            });
        });
        statements = withoutWritesTo(std::move(statements), [&](int variable) {
            return circuit.variables[variable].kind == Variable::Kind::Temporary && !needed.contains(variable);
        });
    }
    return statements;
}

} // namespace swordsim::schedule
