#include "core/schedule/LogicGraph.h"
#include "core/schedule/Normalize.h"
#include "core/schedule/Steps.h"

#include <algorithm>
#include <utility>

namespace swordsim::schedule {
namespace {

constexpr int largestShared = 10;
/// A wire that is read more often than this lets much logic sleep while it stays as it is.
constexpr int mostUsesOfShared = 100;
constexpr int largestUsedOnce = 64;
/// A counter that is written as `count <= next` can only sleep with the logic of `next` in its own task.
constexpr int largestNextValue = 400;

/// True for constants, other names and bits of them, which cost nothing to repeat.
bool isWiring(const ExprPtr& expr) {
    const bool joins = expr->op == Op::Slice || expr->op == Op::Not || (expr->op == Op::Concat && expr->size <= 16);
    return isLiteral(expr) || expr->op == Op::Read || (joins && std::ranges::all_of(expr->operands, isWiring));
}

class Inliner {
public:
    Inliner(Plan& plan, Inlining inlining)
        : plan_(plan), inlining_(inlining), graph_(plan), writers_(plan.writers()), uses_(writers_.size()),
          registerAfter_(plan.registersAfterWires()) {
        const auto count = [&](const ExprPtr& expr) {
            forEachNode(expr, [&](const Expr& node) {
                if (node.op == Op::Read)
                    ++uses_[node.variable];
            });
        };
        for (int task = 0; task < std::ssize(plan.tasks); ++task) {
            forEachExpr(plan.tasks[task].body, count);
            if (plan.tasks[task].kind != Task::Kind::Start)
                allWrites_.add(task, plan.tasks[task].accesses.writes);
        }
        for (const int variable : plan.variablesOfBoard())
            ofBoard_.insert(variable);
    }

    void run() {
        addUndriven();
        for (const int index : graph_.order()) {
            rewrite(plan_.tasks[index]);
            if (!graph_.isCircular(index))
                learnFrom(index);
        }
        for (Task& task : plan_.tasks)
            if (!isLogicOrView(task))
                rewrite(task);
        mergeDomains();
        plan_.dropEmptyTasks();
    }

private:
    void addUndriven() {
        std::set<int> driven{plan_.circuit.inputPins};
        for (const Oscillator& oscillator : plan_.circuit.oscillators)
            driven.insert(oscillator.level);
        for (int index = 0; index < std::ssize(writers_); ++index) {
            const Variable& variable = plan_.variable(index);
            const VariablePlan& known = plan_.of(index);
            const bool isSignal = variable.kind == Variable::Kind::Signal || variable.kind == Variable::Kind::Local;
            if (isSignal && !variable.isArray() && writers_[index].empty() && !driven.contains(index) &&
                !known.hasInitialValue && !known.isRegister && known.sharesWith < 0 && variable.contents.empty())
                pieces_[index][0] = constant(variable.width, 0);
        }
    }

    ExprPtr known(int variable, int lsb, int width) const {
        const auto pieces = pieces_.find(variable);
        if (pieces == pieces_.end())
            return nullptr;
        Exprs parts;
        for (int bit = lsb; bit < lsb + width; bit += parts.front()->width) {
            auto piece = pieces->second.upper_bound(bit);
            if (piece == pieces->second.begin() || std::ssize(parts) > largestUsedOnce)
                return nullptr;
            --piece;
            const int end = std::min(piece->first + piece->second->width, lsb + width);
            if (end <= bit)
                return nullptr;
            parts.insert(parts.begin(), slice(piece->second, bit - piece->first, end - bit));
        }
        const bool isOnePiece = parts.size() == 1;
        const ExprPtr whole = concat(std::move(parts));
        const int largest =
            inlining_ == Inlining::SmallLogic && uses_[variable] == 1 ? 8 * largestUsedOnce : largestShared;
        return isOnePiece || whole->size <= largest ? whole : nullptr;
    }

    ExprPtr replacement(const ExprPtr& node) const {
        const bool isPart = node->op == Op::Slice;
        const Expr& word = isPart ? *(*node)[0] : *node;
        if (word.op != Op::Read || word.seesOwnWrites)
            return nullptr;
        return known(word.variable, isPart ? static_cast<int>(node->value) : 0, node->width);
    }

    void rewrite(Task& task) {
        Statements body = replaced(std::move(task.body), [this](const ExprPtr& node) { return replacement(node); });
        plan_.setBody(task, withoutDeadWrites(std::move(body), plan_.circuit));
    }

    void learnFrom(int index) {
        Task& task = plan_.tasks[index];
        if (task.accesses.writes.size() != 1 || allWrites_.overlapping(task.accesses.writes).size() != 1)
            return;
        Target target;
        forEachStatement(task.body, [&](const Statement& it) { target = it.writes() ? it.target : target; });
        const ExprPtr value =
            target.index || !target.lsb->isConstant() ? nullptr : resultOf(task.body, target, nullptr);
        if (!value || ofBoard_.contains(target.variable) || !isWorthIt(value, target.variable))
            return;
        pieces_[target.variable][static_cast<int>(target.lsb->value)] = value;

        const bool isOtherName =
            value->op == Op::Read && plan_.variable(value->variable).kind != Variable::Kind::Temporary;
        if (!plan_.circuit.isWhole(target) || plan_.of(target.variable).array >= 0 ||
            (!isOtherName && !isLiteral(value)))
            return;
        if (isOtherName)
            plan_.of(target.variable).sharesWith = value->variable;
        else
            plan_.circuit.variables[target.variable].setContents(0, 0, value);
        plan_.setBody(task, {});
    }

    bool isWorthIt(const ExprPtr& value, int variable) const {
        const auto after = registerAfter_.find(variable);
        const bool isNextValue = after != registerAfter_.end() && value->size <= largestNextValue &&
                                 anyNode(value, [&](const Expr& node) { return node.variable == after->second; });
        if (value->size > largestUsedOnce && !isLiteral(value) && !isNextValue)
            return false;
        if (anyNode(value, [](const Expr& node) { return node.seesOwnWrites; }))
            return false;
        if (isWiring(value))
            return value->width <= 64 || value->op == Op::Read || uses_[variable] <= 1;
        return inlining_ == Inlining::SmallLogic && value->width <= 64 &&
               (uses_[variable] == 1 || (value->size <= largestShared && uses_[variable] <= mostUsesOfShared));
    }

    /// Clocks that have turned out to be the same get one domain.
    void mergeDomains() {
        const std::vector<Domain> before = std::exchange(plan_.domains, {});
        std::map<std::pair<std::uint64_t, bool>, int> byClock;
        for (Task& task : plan_.tasks) {
            if (task.domain < 0)
                continue;
            Domain domain = before[task.domain];
            domain.clock = replaced(domain.clock, [this](const ExprPtr& node) { return replacement(node); });
            if (domain.clock->op == Op::Not)
                domain = {(*domain.clock)[0], !domain.isRising};
            if (domain.clock->isConstant()) {
                plan_.setBody(task, {});
                continue;
            }
            auto [entry, isNew] = byClock.emplace(std::pair(domain.clock->hash, domain.isRising), 0);
            if (isNew || !same(plan_.domains[entry->second].clock, domain.clock)) {
                entry->second = static_cast<int>(plan_.domains.size());
                plan_.domains.push_back(domain);
            }
            task.domain = entry->second;
        }
    }

    Plan& plan_;
    Inlining inlining_;
    LogicGraph graph_;
    std::vector<std::vector<int>> writers_;
    std::vector<int> uses_;
    std::map<int, int> registerAfter_;
    BitIndex allWrites_;
    std::set<int> ofBoard_;
    std::map<int, std::map<int, ExprPtr>> pieces_; ///< By variable, and by the lowest bit.
};

/// The first value of a wire never shows. Writing it would harm the variable that the wire may share its memory with.
void dropStartsOfWires(Plan& plan) {
    std::set<int> wires;
    for (const Task& task : plan.tasks)
        for (const auto& [variable, bits] : task.accesses.alwaysWrites)
            if (task.kind == Task::Kind::Logic && bits == BitRanges(0, plan.variable(variable).width) &&
                !plan.variable(variable).isArray())
                wires.insert(variable);
    for (Task& task : plan.tasks)
        if (task.kind == Task::Kind::Start)
            plan.setBody(task, withoutWritesTo(std::move(task.body), [&](int it) { return wires.contains(it); }));
}

} // namespace

void inlineWires(Plan& plan, Inlining inlining) {
    dropStartsOfWires(plan);
    Inliner(plan, inlining).run();
}

} // namespace swordsim::schedule
