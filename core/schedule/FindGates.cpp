// A gated copy of the own clock would have its gate looked at on both edges of every cycle. So the loop fires such a
// domain together with the own clock, while the gate is open.

#include "core/schedule/Guesses.h"
#include "core/schedule/Steps.h"

#include <algorithm>

namespace swordsim::schedule {
namespace {

/// `on ? clk : 0` is another way to write `on & clk`.
ExprPtr asProduct(const ExprPtr& clock) {
    if (clock->op == Op::Choose && (*clock)[2]->is(0))
        return binary(Op::And, (*clock)[0], asProduct((*clock)[1]));
    if (clock->op == Op::Choose && (*clock)[1]->is(0))
        return binary(Op::And, inverse((*clock)[0]), asProduct((*clock)[2]));
    return clock;
}

class GateFinder {
public:
    explicit GateFinder(Plan& plan)
        : plan_(plan), guesses_(plan), level_(plan.circuit.read(plan.circuit.oscillators.front().level)) {}

    void run() {
        std::vector<ExprPtr> gates;
        Bits readByOtherClocks;
        for (const Domain& domain : plan_.domains) {
            gates.push_back(gateOf(domain));
            if (!gates.back() || gates.back()->op != Op::Read)
                addReads(readByOtherClocks, domain.clock, plan_.circuit);
        }
        for (std::size_t index = 0; index < gates.size() && index < plan_.domains.size(); ++index) {
            if (!gates[index] || count_++ >= mostGates)
                continue;
            const ExprPtr input =
                readByOtherClocks.contains(gates[index]->variable) ? nullptr : inputOfLatch(gates[index]);
            Domain& domain = plan_.domains[index];
            domain.gateMakesEdges = !input;
            domain.isRising = true;
            domain.clock = level_;
            domain.gate = addWire(input ? input : gates[index]);
            domain.oscillator = 0;
            domain.period = seldomOpens(input ? input : gates[index]) ? 0 : 1;
            if (input)
                latches_.emplace(gates[index]->variable, input);
        }
        for (const auto& [latch, input] : latches_)
            replaceLatch(latch, input);
        std::ranges::move(added_, std::back_inserter(plan_.tasks));
    }

private:
    static constexpr int mostGates = 4;

    /// The end of a short count comes too often for that.
    bool seldomOpens(const ExprPtr& gate) {
        return guesses_.isRare(gate) &&
               anyNode(gate, [](const Expr& it) { return it.op == Op::Read && (it.width == 1 || it.width > 6); });
    }

    bool readsLevel(const ExprPtr& expr) const {
        return anyNode(
            expr, [&](const Expr& node) { return node.variable >= 0 && plan_.of(node.variable).role == Role::Level; });
    }

    /// What else must be set for the domain to fire on a rising edge of the own clock. Null if it is no such domain.
    ExprPtr gateOf(const Domain& domain) const {
        ExprPtr gate = constant(1, 1);
        bool hasLevel = false;
        for (const ExprPtr& term : termsOf(asProduct(domain.clock), Op::And))
            if (same(term, level_))
                hasLevel = true;
            else
                gate = binary(Op::And, gate, term);
        return hasLevel && domain.isRising && !gate->isConstant() && !readsLevel(gate) ? gate : nullptr;
    }

    /// The input of a latch that is open while the clock is low, as a clock buffer's is. Null for any other gate.
    ExprPtr inputOfLatch(const ExprPtr& gate) const {
        const Task* latch = gate->op == Op::Read ? guesses_.onlyWriter(gate->variable) : nullptr;
        if (!latch || latch->kind != Task::Kind::Logic || latch->body.size() != 1 ||
            latch->body[0].branches.size() != 1)
            return nullptr;
        const Branch& open = latch->body[0].branches[0];
        if (!open.condition || open.body.size() != 1 || !open.body[0].value ||
            !plan_.circuit.isWhole(open.body[0].target))
            return nullptr;
        ExprPtr input = open.body[0].value;
        const ExprPtr differs = inverse(binary(Op::Equal, gate, input));
        const bool opensWhenLow =
            same(open.condition, inverse(level_)) || same(open.condition, binary(Op::And, differs, inverse(level_)));
        const auto isOther = [&](int reader) {
            return &plan_.tasks[reader] != latch && plan_.tasks[reader].kind != Task::Kind::View;
        };
        const bool feedsItself = anyNode(input, [&](const Expr& node) { return node.variable == gate->variable; });
        if (!opensWhenLow || readsLevel(input) || feedsItself ||
            std::ranges::any_of(guesses_.readers(gate->variable), isOther))
            return nullptr;
        return input;
    }

    int addWire(const ExprPtr& value) {
        const int wire = plan_.addVariable({}, Variable::Kind::Local, 1);
        plan_.setBody(added_.emplace_back(), {assignment({}, plan_.circuit.whole(wire), value)});
        return wire;
    }

    /// Only the analyzer still needs the latch. It shows its input while the clock is low, and else what that was.
    void replaceLatch(int variable, const ExprPtr& input) {
        Task& latch = plan_.tasks[guesses_.onlyWriter(variable) - plan_.tasks.data()];
        const int sampled = plan_.addVariable(latch.where, Variable::Kind::Local, 1);
        const auto isOwnRise = [&](const Domain& it) { return it.gate < 0 && it.isRising && same(it.clock, level_); };
        auto domain = std::ranges::find_if(plan_.domains, isOwnRise);
        if (domain == plan_.domains.end())
            domain = plan_.domains.insert(domain, {level_});
        added_.push_back(
            {Task::Kind::Clocked, latch.where, latch.block, {}, static_cast<int>(domain - plan_.domains.begin())});
        plan_.setBody(added_.back(), {assignment(latch.where, plan_.circuit.whole(sampled), input)});
        plan_.setBody(latch, {assignment(latch.where, plan_.circuit.whole(variable),
                                         choose(level_, plan_.circuit.read(sampled), input))});
    }

    Plan& plan_;
    Guesses guesses_;
    ExprPtr level_;
    int count_ = 0;
    std::map<int, ExprPtr> latches_;
    std::vector<Task> added_;
};

} // namespace

void findGates(Plan& plan) {
    GateFinder(plan).run();
}

} // namespace swordsim::schedule
