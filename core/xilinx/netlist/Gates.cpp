#include "core/xilinx/netlist/Gates.h"

#include <algorithm>

namespace swordsim::netlist {

Gates::Gates() : gates_{{.lut = {{}, 0}}, {.lut = {{}, 1}}} {}

int Gates::depthAfter(const Word& inputs) const {
    int depth = 0;
    for (const Node input : inputs)
        depth = std::max(depth, gates_[input].depth + 1);
    return depth;
}

Node Gates::add(const Lut& lut) {
    std::vector<Lut> operands;
    for (const Node input : lut.inputs) {
        const Lut function = functionOf(input);
        operands.push_back(function.inputs.size() <= 1 ? function : Lut::copyOf(input));
    }
    const Lut plain = lut.of(operands).value_or(lut);
    if (plain.isConstant())
        return plain.valueAt(0) ? high : low;
    if (plain.isCopy())
        return plain.inputs[0];
    const auto [entry, isNew] = known_.emplace(plain, size());
    if (isNew)
        gates_.push_back({.lut = plain, .depth = depthAfter(plain.inputs)});
    return entry->second;
}

Node Gates::exclusiveOr(Node one, Node other) {
    const Lut plain{{one, other}, 0b0110};
    std::optional<Lut> best;
    for (const Lut& second : {Lut::copyOf(other), functionOf(other)}) {
        const std::optional<Lut> merged = plain.of({functionOf(one), second});
        if (merged && merged->inputs.size() < (best ? best->inputs : functionOf(one).inputs).size())
            best = merged;
    }
    return add(best.value_or(plain));
}

Word Gates::add(Bus bus) {
    int depth = 0;
    for (const Word& operand : bus.operands)
        depth = std::max(depth, depthAfter(operand));
    Word bits;
    for (int bit = 0; bit < bus.width; ++bit) {
        bits.push_back(size());
        gates_.push_back({.bus = static_cast<int>(buses_.size()), .bit = bit, .depth = depth});
    }
    buses_.push_back(std::move(bus));
    return bits;
}

void Gates::redirect(Node node, Node bit) {
    gates_[node] = {.bus = gates_[bit].bus, .bit = gates_[bit].bit, .depth = gates_[node].depth};
}

} // namespace swordsim::netlist
