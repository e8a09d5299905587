#include "core/circuit/BlockValues.h"

#include "core/circuit/Conditions.h"

#include <optional>
#include <set>
#include <span>

namespace swordsim::circuit {
namespace {

constexpr int largestBlockValue = 4000;
constexpr int mostStepsOfLoop = 4000;
constexpr int mostStepsOfLoops = 20000;
constexpr int mostOpenGuards = 200;

ExprPtr unlessTooLarge(ExprPtr expr) {
    return expr && expr->size <= largestBlockValue ? std::move(expr) : nullptr;
}

/// `old` with `bits` in it from `lsb` upwards.
ExprPtr withBits(const ExprPtr& old, const ExprPtr& lsb, const ExprPtr& bits) {
    const int width = old->width;
    if (!lsb->isConstant()) {
        const ExprPtr mask = binary(Op::ShiftLeft, resized(allOnes(bits->width), width), lsb);
        return binary(Op::Or, binary(Op::And, old, inverse(mask)), binary(Op::ShiftLeft, resized(bits, width), lsb));
    }
    if (lsb->value >= static_cast<std::uint64_t>(width))
        return old;
    const int from = static_cast<int>(lsb->value);
    const int to = std::min(from + bits->width, width);
    Exprs parts;
    if (to < width)
        parts.push_back(slice(old, to, width - to));
    parts.push_back(slice(bits, 0, to - from));
    if (from > 0)
        parts.push_back(slice(old, 0, from));
    return concat(std::move(parts));
}

/// Runs statements on expressions in the place of numbers.
class SymbolicRun {
public:
    SymbolicRun(const Block& block, const Circuit& circuit) : circuit_(circuit), layers_(1) {
        forEachStatement(block.body, [&](const Statement& statement) {
            if (statement.writes() && statement.isBlocking)
                writtenAtOnce_.insert(statement.target.variable);
        });
        run(block.body);
    }

    BlockValues result() {
        BlockValues values{.arrayWrites = std::move(arrayWrites_)};
        for (const auto& [slot, value] : layers_.front()) {
            if (slot.kind == Slot::Left || circuit_.variables[slot.word.variable].kind == Variable::Kind::Temporary)
                continue;
            BlockValues::Value& entry = values.words[slot.word];
            entry.written = written_[slot.word];
            // The delayed value comes second. Where it was not written, the value from `=` stands.
            entry.expr = value && slot.kind == Slot::Delayed ? withValuesFromBlocking(value) : value;
        }
        return values;
    }

private:
    struct Slot {
        /// For Left, the word's variable is a label, and the value says whether a Leave has gone to it.
        enum Kind { Left, Immediate, Delayed };

        Kind kind = Immediate;
        Word word;

        // NOLINTNEXTLINE(modernize-use-nullptr): It takes the 0 that the comparison is made with for a pointer.
        auto operator<=>(const Slot&) const = default;
    };
    using Layer = std::map<Slot, ExprPtr>;
    struct Path {
        ExprPtr condition;
        std::function<void()> run;
    };

    const ExprPtr* find(const Slot& slot) const {
        for (auto layer = layers_.rbegin(); layer != layers_.rend(); ++layer)
            if (const auto found = layer->find(slot); found != layer->end())
                return &found->second;
        return nullptr;
    }

    ExprPtr valueOf(const Slot& slot) const {
        if (slot.kind != Slot::Left && slot.word.element >= 0 && find({slot.kind, {slot.word.variable}}))
            return nullptr;
        if (const ExprPtr* value = find(slot))
            return *value;
        if (slot.kind == Slot::Left)
            return constant(1, 0);
        const Variable& variable = circuit_.variables[slot.word.variable];
        if (variable.isArray() && slot.word.element < 0)
            return nullptr;
        if (variable.kind == Variable::Kind::Temporary)
            return constant(variable.width, 0);
        Expr read = *readOf(slot.word, circuit_);
        read.seesOwnWrites = slot.kind == Slot::Delayed && writtenAtOnce_.contains(slot.word.variable);
        return make(std::move(read));
    }

    ExprPtr withValuesFromBlocking(const ExprPtr& value) const {
        bool isKnown = true;
        const ExprPtr result = replaced(value, [&](const ExprPtr& node) -> ExprPtr {
            if (!node->seesOwnWrites)
                return nullptr;
            ExprPtr immediate = valueOf({Slot::Immediate, wordOf(*node)});
            isKnown &= immediate != nullptr;
            return immediate;
        });
        return isKnown ? unlessTooLarge(result) : nullptr;
    }

    /// Null if it reads what is not known.
    ExprPtr evaluated(const ExprPtr& expr) const {
        if (expr->size > largestBlockValue)
            return nullptr;
        Exprs operands;
        for (const ExprPtr& operand : expr->operands)
            if (!operands.emplace_back(evaluated(operand)))
                return nullptr;
        ExprPtr node = withOperands(expr, std::move(operands));
        if (writtenAtOnce_.contains(expr->variable) && isWrittenSoFar(expr->variable))
            return valueOf({Slot::Immediate, wordOf(*node)});
        return unlessTooLarge(std::move(node));
    }

    bool isWrittenSoFar(int variable) const {
        const auto first = written_.lower_bound({variable});
        return first != written_.end() && first->first.variable == variable;
    }

    /// True if a Leave has been met, so that the statements that follow do not run.
    ExprPtr hasLeft() const {
        ExprPtr left = constant(1, 0);
        for (const int label : labels_) {
            const ExprPtr flag = valueOf({Slot::Left, {label}});
            if (!flag)
                return nullptr;
            left = either(left, flag);
        }
        return left;
    }

    /// Runs `rest` wherever no Leave has been met.
    void unlessLeft(const ExprPtr& left, const std::function<void()>& rest) {
        if (left && left->is(1))
            return;
        const auto guarded = [&] {
            for (const int label : labels_)
                layers_.back()[{Slot::Left, {label}}] = constant(1, 0);
            rest();
        };
        runOneOf({{left ? inverse(left) : nullptr, guarded}}, false);
    }

    void run(std::span<const Statement> statements) {
        for (std::size_t index = 0; index < statements.size(); ++index) {
            if (const ExprPtr left = hasLeft(); !left || !left->is(0))
                return unlessLeft(left, [&] { run(statements.subspan(index)); });
            run(statements[index]);
        }
    }

    void run(const Statement& statement) {
        stepsOfLoops_ += loopDepth_ > 0 ? 1 : 0;
        if (layers_.size() > mostOpenGuards)
            return giveUp({statement});
        if (statement.kind == Statement::Kind::Assign)
            assign(statement);
        else if (statement.kind == Statement::Kind::Choice)
            runChoice(statement);
        else if (statement.kind == Statement::Kind::Leave)
            layers_.back()[{Slot::Left, {statement.label}}] = constant(1, 1);
        else if (!statement.branches.empty())
            runLabelled(statement);
    }

    void runLabelled(const Statement& statement) {
        labels_.push_back(statement.label);
        if (statement.kind == Statement::Kind::Block) {
            run(statement.branches.front().body);
        } else {
            if (loopDepth_++ == 0)
                lastStep_ = std::min(stepsOfLoops_ + mostStepsOfLoop, mostStepsOfLoops);
            runTurns(statement.branches.front().body);
            --loopDepth_;
        }
        labels_.pop_back();
        layers_.back()[{Slot::Left, {statement.label}}] = constant(1, 0);
    }

    void runTurns(const Statements& body) {
        while (++stepsOfLoops_ < lastStep_ && layers_.size() < mostOpenGuards) {
            run(body);
            const ExprPtr left = hasLeft();
            if (!left)
                break;
            if (!left->is(0))
                return unlessLeft(left, [&] { runTurns(body); });
        }
        giveUp(body);
    }

    /// Marks all that the statements may write as unknown.
    void giveUp(const Statements& statements) {
        forEachStatement(statements, [&](const Statement& statement) {
            if (statement.kind == Statement::Kind::Leave)
                layers_.back()[{Slot::Left, {statement.label}}] = nullptr;
            if (!statement.writes())
                return;
            const Word word{statement.target.variable};
            layers_.back()[{statement.isBlocking ? Slot::Immediate : Slot::Delayed, word}] = nullptr;
            written_[word].add(0, circuit_.variables[word.variable].width);
            if (circuit_.variables[word.variable].isArray())
                arrayWrites_.push_back({word.variable});
        });
    }

    void runChoice(const Statement& choice) {
        std::vector<Path> paths;
        bool isComplete = false;
        for (const Branch& branch : choice.branches) {
            const ExprPtr condition = branch.condition ? evaluated(branch.condition) : constant(1, 1);
            if (condition && condition->is(0))
                continue;
            paths.push_back({condition, [&] { run(branch.body); }});
            isComplete = condition && condition->is(1);
            if (isComplete)
                break;
        }
        if (isComplete && paths.size() == 1)
            paths.front().run();
        else
            runOneOf(paths, isComplete);
    }

    /// Runs each path by itself, and joins what they write. If it is complete, the last path is the `else`.
    void runOneOf(const std::vector<Path>& paths, bool isComplete) {
        std::vector<Layer> outcomes;
        std::set<Slot> changed;
        const ExprPtr outerEnable = enable_;
        ExprPtr noneSoFar = enable_;
        for (const Path& path : paths) {
            const bool isKnown = noneSoFar && path.condition;
            enable_ = isKnown ? unlessTooLarge(both(noneSoFar, path.condition)) : nullptr;
            noneSoFar = isKnown ? unlessTooLarge(both(noneSoFar, inverse(path.condition))) : nullptr;
            layers_.emplace_back();
            path.run();
            for (const auto& entry : layers_.back())
                changed.insert(entry.first);
            outcomes.push_back(std::move(layers_.back()));
            layers_.pop_back();
        }
        enable_ = outerEnable;
        Layer joined;
        for (const Slot& slot : changed)
            joined[slot] = joinedValue(slot, paths, outcomes, isComplete);
        for (auto& [slot, value] : joined)
            layers_.back()[slot] = std::move(value);
    }

    ExprPtr joinedValue(const Slot& slot, const std::vector<Path>& paths, const std::vector<Layer>& outcomes,
                        bool isComplete) const {
        const ExprPtr before = valueOf(slot);
        const auto after = [&](std::size_t path) {
            const auto found = outcomes[path].find(slot);
            return found == outcomes[path].end() ? before : found->second;
        };
        std::size_t path = paths.size();
        ExprPtr value = isComplete ? after(--path) : before;
        while (value && path-- > 0) {
            const ExprPtr taken = after(path);
            if (!taken || !paths[path].condition)
                return nullptr;
            value = unlessTooLarge(slot.kind == Slot::Left ? chosenBit(paths[path].condition, taken, value)
                                                           : choose(paths[path].condition, taken, value));
        }
        return value;
    }

    void assign(const Statement& statement) {
        const Target& target = statement.target;
        const Variable& variable = circuit_.variables[target.variable];
        const ExprPtr value = evaluated(statement.value);
        const ExprPtr lsb = evaluated(target.lsb);
        const bool isWhole = lsb && lsb->is(0) && target.width == variable.width;
        Slot slot{statement.isBlocking ? Slot::Immediate : Slot::Delayed, {target.variable}};
        if (target.index) {
            const ExprPtr index = evaluated(target.index);
            const bool isFixed = index && index->isConstant();
            if (isFixed && index->value >= static_cast<std::uint64_t>(variable.count))
                return;
            arrayWrites_.push_back({target.variable, enable_, index, isWhole ? value : nullptr});
            slot.word.element = isFixed ? static_cast<std::int64_t>(index->value) : -1;
        }
        const bool isPlaced = lsb && lsb->isConstant();
        const auto from = static_cast<std::int64_t>(isPlaced ? std::min<std::uint64_t>(lsb->value, variable.width) : 0);
        const std::int64_t to = isPlaced ? std::min<std::int64_t>(from + target.width, variable.width) : variable.width;
        if (from == to)
            return;
        written_[slot.word].add(from, to);
        ExprPtr result;
        if (isWhole && (!target.index || slot.word.element >= 0))
            result = value;
        else if (const ExprPtr old = valueOf(slot); old && value && lsb)
            result = unlessTooLarge(withBits(old, lsb, value));
        layers_.back()[slot] = result;
    }

    const Circuit& circuit_;
    std::set<int> writtenAtOnce_; ///< The variables that the block writes with `=`.
    std::vector<Layer> layers_;   ///< What each branch that we are in has written.
    std::map<Word, BitRanges> written_;
    std::vector<BlockValues::ArrayWrite> arrayWrites_;
    ExprPtr enable_ = constant(1, 1); ///< The condition under which the present statement runs.
    std::vector<int> labels_;
    int loopDepth_ = 0;
    int stepsOfLoops_ = 0;
    int lastStep_ = 0;
};

} // namespace

Word wordOf(const Expr& read) {
    const bool isFixed = read.op == Op::Element && read[0]->isConstant() && read[0]->value <= INT64_MAX;
    return {read.variable, isFixed ? static_cast<std::int64_t>(read[0]->value) : -1};
}

ExprPtr readOf(const Word& word, const Circuit& circuit) {
    const int width = circuit.variables[word.variable].width;
    return word.element < 0 ? read(word.variable, width) : element(word.variable, width, constant(32, word.element));
}

BlockValues valuesOf(const Block& block, const Circuit& circuit) {
    return SymbolicRun(block, circuit).result();
}

} // namespace swordsim::circuit
