#include "core/project/HarnessDrivers.h"

namespace swordsim {

HarnessDrivers::HarnessDrivers(circuit::Circuit& circuit) : circuit_(circuit), writers_(circuit.variables.size()) {
    for (circuit::Block& block : circuit.blocks)
        circuit::changeEachStatement(block.body, [&](circuit::Statement& statement) {
            if (statement.writes())
                writers_[statement.target.variable].push_back(
                    {&statement, block.kind == circuit::Block::Kind::Connection});
        });
    constexpr std::string_view suffix = "$driven";
    for (int index = 0; index < std::ssize(circuit.variables); ++index)
        if (const std::string& path = circuit.variables[index].path; path.ends_with(suffix))
            drivenBits_[path.substr(0, path.size() - suffix.size())] = index;
}

const HarnessDrivers::Writer* HarnessDrivers::writerOf(int variable, std::uint64_t bit) const {
    const auto found = std::ranges::find_if(writers_[variable], [&](const Writer& writer) {
        const circuit::Target& target = writer.statement->target;
        return !target.lsb->isConstant() || (bit >= target.lsb->value && bit < target.lsb->value + target.width);
    });
    return found == writers_[variable].end() ? nullptr : &*found;
}

circuit::ExprPtr HarnessDrivers::whenDriven(circuit::ExprPtr bit) const {
    // Each turn goes one instance deeper. A module that only wires an input to an output could make a ring.
    for (std::size_t depth = 0; depth <= circuit_.instances.size(); ++depth) {
        const bool isSlice = bit->op == circuit::Op::Slice;
        const circuit::Expr& wire = isSlice ? *(*bit)[0] : *bit;
        const std::uint64_t index = isSlice ? bit->value : 0;
        if (wire.op != circuit::Op::Read)
            break;
        const circuit::Variable& variable = circuit_.variables[wire.variable];
        if (drivenBits_.contains(variable.path))
            return circuit::slice(circuit_.read(drivenBits_.at(variable.path)), static_cast<int>(index), 1);
        const Writer* writer = writerOf(wire.variable, index);
        if (!writer)
            return circuit::constant(1, variable.contents.empty() ? 0 : 1);
        if (!writer->isConnection || !writer->statement->target.lsb->isConstant())
            break;
        bit =
            circuit::slice(writer->statement->value, static_cast<int>(index - writer->statement->target.lsb->value), 1);
    }
    return circuit::constant(1, 1);
}

} // namespace swordsim
