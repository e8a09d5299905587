#include "core/causes/BlockRun.h"

#include "core/base/Translated.h"

#include <set>

namespace swordsim::causes {
namespace {

using circuit::ExprPtr;
using circuit::Op;
using circuit::Statement;

constexpr std::size_t mostUses = 400;
constexpr int mostTurns = 1 << 20;

class BlockRun {
public:
    BlockRun(const circuit::Circuit& circuit, const circuit::ValueReader& read, const std::optional<Part>& explained)
        : circuit_(circuit), outside_(read), explained_(explained) {}

    std::vector<Write> run(const circuit::Statements& body) {
        runAll(body);
        std::stable_partition(writes_.begin(), writes_.end(), [](const Write& it) { return it.statement->isBlocking; });
        return std::move(writes_);
    }

private:
    using Word = std::pair<int, std::int64_t>;
    /// The label of the block or loop that is being left, if one is.
    using Leaving = std::optional<int>;

    Value read(int variable, std::int64_t element) const {
        const auto own = ownValues_.find({variable, element});
        return own != ownValues_.end() ? own->second : outside_(variable, element);
    }

    Value valueOf(const ExprPtr& expr) const {
        return circuit::evaluate(expr, [this](int variable, std::int64_t element) { return read(variable, element); });
    }

    Leaving runAll(const circuit::Statements& statements) {
        for (const Statement& statement : statements)
            if (const Leaving leaving = runOne(statement))
                return leaving;
        return {};
    }

    Leaving runOne(const Statement& statement) {
        switch (statement.kind) {
        case Statement::Kind::Assign:
            assign(statement);
            return {};
        case Statement::Kind::Choice:
            return choose(statement);
        case Statement::Kind::Block:
        case Statement::Kind::Loop:
            return runLabelled(statement);
        case Statement::Kind::Leave:
            return statement.label;
        default:
            return {};
        }
    }

    Leaving runLabelled(const Statement& statement) {
        const Uses outer = conditions_;
        Leaving leaving = runAll(statement.branches[0].body);
        for (int turn = 0; statement.kind == Statement::Kind::Loop && !leaving; ++turn) {
            if (turn == mostTurns)
                throw Error(statement.where, translated("this loop is too long to be followed"));
            leaving = runAll(statement.branches[0].body);
        }
        conditions_ = outer;
        return leaving == statement.label ? Leaving() : leaving;
    }

    Leaving choose(const Statement& choice) {
        const Uses outer = conditions_;
        const circuit::Branch* taken = nullptr;
        for (const circuit::Branch& branch : choice.branches) {
            if (explained_ && branch.condition)
                collect(conditions_, branch.condition, {.isCondition = true});
            if (!branch.condition || valueOf(branch.condition) != 0) {
                taken = &branch;
                break;
            }
        }
        // If a `break` was not taken, all later statements depend on its condition.
        const bool couldHaveLeft = explained_ && noteBranchesLeftOut(choice, taken);
        const Leaving leaving = taken ? runAll(taken->body) : Leaving();
        if (!couldHaveLeft)
            conditions_ = outer;
        return leaving;
    }

    /// A default value, written earlier in the block, is kept because no branch that replaces it was taken. So the
    /// conditions of those branches are added to its uses. Returns true if one of the branches would leave a block.
    bool noteBranchesLeftOut(const Statement& choice, const circuit::Branch* taken) {
        std::set<std::size_t> standing;
        bool leaves = false;
        for (const circuit::Branch& branch : choice.branches) {
            if (&branch == taken)
                continue;
            circuit::forEachStatement(branch.body, [&](const Statement& it) {
                if (const std::optional<std::size_t> earlier = writeReplacedBy(it))
                    standing.insert(*earlier);
                leaves |= it.kind == Statement::Kind::Leave;
            });
        }
        for (const std::size_t earlier : standing)
            for (const Use& condition : conditions_)
                addUse(writes_[earlier].uses, condition);
        return leaves;
    }

    /// The index of the earlier write whose value a statement would have replaced, had it run.
    std::optional<std::size_t> writeReplacedBy(const Statement& statement) const {
        const int variable = statement.target.variable;
        const auto earlier = writesTo_.find({variable, variable == explained_->variable ? explained_->element : 0});
        if (earlier == writesTo_.end())
            return std::nullopt;
        // The later turns of a loop often would only write the same value again.
        const Write& write = writes_[earlier->second.back()];
        if (write.statement->where == statement.where && write.value == valueOf(statement.value))
            return std::nullopt;
        return earlier->second.back();
    }

    void assign(const Statement& statement) {
        const circuit::Target& target = statement.target;
        const circuit::Variable& variable = circuit_.variables[target.variable];
        const std::int64_t element = target.index ? circuit::indexOf(valueOf(target.index)) : 0;
        const std::int64_t lsb = circuit::indexOf(valueOf(target.lsb));
        if (lsb >= variable.width || (target.index && element >= variable.count))
            return;
        const int width = std::min(target.width, variable.width - static_cast<int>(lsb));
        Write write{{target.variable, element, static_cast<int>(lsb), width}, valueOf(statement.value), &statement};
        const Word word{target.variable, element};
        if (explained_) {
            write.uses = usesOf(statement, write.part);
            writesTo_[word].push_back(writes_.size());
        }
        if (statement.isBlocking)
            ownValues_[word] = circuit::withBits(read(word.first, word.second), write.part.lsb, width, write.value);
        writes_.push_back(std::move(write));
    }

    Uses usesOf(const Statement& assignment, const Part& written) const {
        const Part wanted = written.overlaps(*explained_) ? written.common(*explained_) : written;
        Uses uses = conditions_;
        collect(uses, circuit::slice(assignment.value, wanted.lsb - written.lsb, wanted.width), {});
        collect(uses, assignment.target.lsb, {});
        if (assignment.target.index)
            collect(uses, assignment.target.index, {});
        return uses;
    }

    /// Adds what an expression reads to `uses`. Only the two flags of `role` are used.
    void collect(Uses& uses, const ExprPtr& expr, const Use& role) const {
        const bool isSelection = expr->op == Op::Slice || expr->op == Op::Select;
        const ExprPtr& whole = isSelection ? (*expr)[0] : expr;
        if (whole->op == Op::Read || whole->op == Op::Element) {
            collectName(uses, expr, whole, role);
        } else if (expr->op == Op::Choose) {
            collect(uses, (*expr)[0], {.isCondition = true, .decides = role.decides});
            collect(uses, (*expr)[valueOf((*expr)[0]) != 0 ? 1 : 2], role);
        } else if (expr->width == 1 && (expr->op == Op::And || expr->op == Op::Or)) {
            const Value result = valueOf(expr);
            for (const ExprPtr& term : circuit::termsOf(expr, expr->op))
                collect(uses, term, {{}, role.isCondition, role.decides && valueOf(term) == result});
        } else {
            for (const ExprPtr& operand : expr->operands)
                collect(uses, operand, role);
        }
    }

    void collectName(Uses& uses, const ExprPtr& selection, const ExprPtr& name, Use use) const {
        const circuit::Variable& variable = circuit_.variables[name->variable];
        std::int64_t element = 0;
        std::int64_t lsb = selection->op == Op::Slice ? static_cast<std::int64_t>(selection->value) : 0;
        if (name->op == Op::Element) {
            element = circuit::indexOf(valueOf((*name)[0]));
            collect(uses, (*name)[0], use);
        }
        if (selection->op == Op::Select) {
            lsb = circuit::indexOf(valueOf((*selection)[1]));
            collect(uses, (*selection)[1], use);
        }
        if (lsb >= variable.width || (variable.isArray() && element >= variable.count))
            return;
        const int width = std::min(selection->width, variable.width - static_cast<int>(lsb));
        use.part = {name->variable, element, static_cast<int>(lsb), width};
        if (!collectOwnWrites(uses, use))
            addUse(uses, use);
    }

    /// For the bits of `use` that this run has written, adds the uses of those writes. True if that covers all its
    /// bits.
    bool collectOwnWrites(Uses& uses, const Use& use) const {
        const auto earlier = writesTo_.find({use.part.variable, use.part.element});
        if (earlier == writesTo_.end())
            return false;
        Value unwritten = circuit::withBits(0, use.part.lsb, use.part.width, -1);
        for (auto index = earlier->second.rbegin(); index != earlier->second.rend() && unwritten != 0; ++index) {
            const Write& write = writes_[*index];
            if (!write.statement->isBlocking || circuit::bitsOf(unwritten, write.part.lsb, write.part.width) == 0)
                continue;
            unwritten = circuit::withBits(unwritten, write.part.lsb, write.part.width, 0);
            for (const Use& inner : write.uses)
                addUse(uses, {inner.part, inner.isCondition || use.isCondition, inner.decides && use.decides});
        }
        return unwritten == 0;
    }

    const circuit::Circuit& circuit_;
    const circuit::ValueReader& outside_;
    std::optional<Part> explained_;
    std::map<Word, Value> ownValues_;
    std::vector<Write> writes_;
    std::map<Word, std::vector<std::size_t>> writesTo_;
    Uses conditions_;
};

} // namespace

std::vector<Write> runBlock(const circuit::Block& block, const circuit::Circuit& circuit,
                            const circuit::ValueReader& read, const std::optional<Part>& explained) {
    return BlockRun(circuit, read, explained).run(block.body);
}

void addUse(Uses& uses, const Use& use) {
    if (const auto same = std::ranges::find(uses, use.part, &Use::part); same != uses.end()) {
        same->decides |= use.decides;
        return;
    }
    // A loop over a whole memory would make the list very long. The oldest use goes, since the last turns matter most.
    if (uses.size() == mostUses)
        uses.erase(uses.begin());
    uses.push_back(use);
}

} // namespace swordsim::causes
