#include "core/schedule/Motion.h"
#include "core/schedule/Rooms.h"
#include "core/schedule/Steps.h"

#include <algorithm>

namespace swordsim::schedule {
namespace {

/// What is cheaper than this many operations is worked out again and not looked up.
constexpr int cheapest = 4;
constexpr int mostHotWires = 32;
constexpr int widestDie = 6;

int costOf(const ExprPtr& expr) {
    int cost = 0;
    forEachNode(expr, [&](const Expr& node) {
        const bool divides = node.op == Op::Divide || node.op == Op::Remainder || node.op == Op::SignedDivide ||
                             node.op == Op::SignedRemainder;
        const bool isWiring = node.operands.empty() || node.op == Op::Concat || node.op == Op::Not;
        if (!isWiring)
            cost += divides ? cheapest : 1;
    });
    return cost;
}

class Hoister {
public:
    explicit Hoister(Plan& plan) : plan_(plan) {}

    void run() {
        for (Task& task : plan_.tasks) {
            if (!task.isHot)
                continue;
            host_ = &task;
            hostIsBusy_ = isBusy(task);
            plan_.setBody(task, replaced(std::move(task.body), [this](const ExprPtr& node) { return hoisted(node); }));
        }
        std::ranges::move(added_, std::back_inserter(plan_.tasks));
    }

private:
    bool readsRole(const ExprPtr& expr, Role role) const {
        return anyNode(expr,
                       [&](const Expr& node) { return node.variable >= 0 && plan_.of(node.variable).role == role; });
    }

    /// True if the task runs at every pixel of some stretch, and not only at the edges of objects.
    bool isBusy(const Task& task) {
        const auto isQuick = [&](const auto& entry) {
            const Role role = plan_.of(entry.first).role;
            return role == Role::Phase || (role == Role::Busy && plan_.variable(entry.first).width > 1);
        };
        if (std::ranges::any_of(task.accesses.reads, isQuick))
            return true;
        const WithRooms lowered = withRooms(task.body, plan_, [&](int it) { return plan_.of(it).role == Role::Ramp; });
        return std::ranges::any_of(lowered.horizons, [&](const Horizon& horizon) {
            return horizon.follows ||
                   anyStatement(lowered.body, [&](const Statement& it) { return usesAsData(it, horizon.room); });
        });
    }

    bool isSlow(const ExprPtr& expr) const {
        return !anyNode(expr, [&](const Expr& node) {
            const Role role = node.variable < 0 ? Role::Slow : plan_.of(node.variable).role;
            return node.seesOwnWrites || role == Role::Busy || role == Role::Phase || role == Role::Ramp;
        });
    }

    bool usesCounterAsData(const ExprPtr& expr) {
        const Statements alone{
            assignment({}, wholeOf(plan_.addVariable({}, Variable::Kind::Temporary, expr->width), expr->width), expr)};
        const WithRooms lowered = withRooms(alone, plan_, [&](int it) { return plan_.of(it).role == Role::Counter; });
        return std::ranges::any_of(lowered.horizons, [&](const Horizon& horizon) {
            return anyStatement(lowered.body, [&](const Statement& it) { return usesAsData(it, horizon.room); });
        });
    }

    /// Such bits serve as a die. A wire would follow all their changes, also while nobody looks at it.
    bool readsLowBitsOfCounter(const ExprPtr& expr) const {
        return anyNode(expr, [&](const Expr& node) {
            const bool isLow = node.op == Op::Slice && static_cast<int>(node.value) + node.width <= widestDie;
            return isLow && node[0]->variable >= 0 && plan_.of(node[0]->variable).role == Role::Counter;
        });
    }

    bool isWorthAWire(const ExprPtr& expr) {
        // A clock or a generator must not be read before it has to be.
        if (readsRole(expr, Role::Level) ||
            anyNode(expr, [&](const Expr& it) { return it.variable >= 0 && plan_.of(it.variable).generator >= 0; }))
            return false;
        if (readsRole(expr, Role::Counter))
            return !usesCounterAsData(expr) && !readsLowBitsOfCounter(expr);
        return hostIsBusy_ && expr->width <= 64 && costOf(expr) >= cheapest;
    }

    ExprPtr hoisted(const ExprPtr& node) {
        if (isSlow(node))
            return isWorthAWire(node) ? wireOf(node) : nullptr;
        if (node->width != 1 || (node->op != Op::And && node->op != Op::Or))
            return nullptr;
        // The slow terms of a condition come together, wherever they stood.
        ExprPtr slow = constant(1, node->op == Op::And ? 1 : 0);
        ExprPtr rest = slow;
        const Replacer again = [this](const ExprPtr& it) { return hoisted(it); };
        for (const ExprPtr& term : termsOf(node, node->op))
            if (isSlow(term))
                slow = binary(node->op, slow, term);
            else
                rest = binary(node->op, rest, replaced(term, again));
        return binary(node->op, replaced(slow, again), rest);
    }

    ExprPtr wireOf(const ExprPtr& value) {
        for (auto [entry, end] = wires_.equal_range(value->hash); entry != end; ++entry)
            if (same(entry->second.first, value))
                return entry->second.second;
        const int wire = plan_.addVariable(host_->where, Variable::Kind::Local, value->width);
        Task& task = added_.emplace_back(Task{Task::Kind::Logic, host_->where, host_->block});
        if (readsRole(value, Role::Restless) && hotWires_++ < mostHotWires) {
            task.isHot = true;
            plan_.of(wire).role = Role::Restless;
        }
        plan_.setBody(task, {assignment(host_->where, plan_.circuit.whole(wire), value)});
        return wires_.emplace(value->hash, std::pair(value, plan_.circuit.read(wire)))->second.second;
    }

    Plan& plan_;
    const Task* host_ = nullptr;
    bool hostIsBusy_ = false;
    int hotWires_ = 0;
    std::multimap<std::uint64_t, std::pair<ExprPtr, ExprPtr>> wires_;
    std::vector<Task> added_;
};

} // namespace

void hoistSlowParts(Plan& plan) {
    Hoister(plan).run();
}

} // namespace swordsim::schedule
