#include "core/schedule/Steps.h"

namespace swordsim::schedule {

void addClockWires(Plan& plan) {
    std::map<std::uint64_t, std::pair<ExprPtr, ExprPtr>> wires;
    for (Domain& domain : plan.domains) {
        const Expr& word = domain.clock->op == Op::Slice ? *(*domain.clock)[0] : *domain.clock;
        const Role role = word.op == Op::Read ? plan.of(word.variable).role : Role::Counter;
        if (word.width <= 64 && role != Role::Counter && role != Role::Ramp)
            continue;
        auto& [clock, wire] = wires[domain.clock->hash];
        if (!same(clock, domain.clock)) {
            const int variable = plan.addVariable({}, Variable::Kind::Local, 1);
            clock = domain.clock;
            wire = plan.circuit.read(variable);
            plan.of(variable).role = domain.period > 1 ? Role::Phase : Role::Slow;
            plan.addTask({.isEager = true}, {assignment({}, plan.circuit.whole(variable), clock)});
        }
        domain.clock = wire;
    }
}

} // namespace swordsim::schedule
