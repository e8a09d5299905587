#include "core/circuit/Warnings.h"

#include "core/circuit/Accesses.h"

#include <set>

namespace swordsim::circuit {
namespace {

std::string quotedName(const Variable& variable) {
    return "'" + variable.path.substr(variable.path.rfind('.') + 1) + "'";
}

/// Which bits a loop writes is only known once it is unrolled, and its counter is no hardware.
std::set<int> writtenByLoops(const Block& block) {
    std::set<int> variables;
    forEachStatement(block.body, [&](const Statement& loop) {
        if (loop.kind == Statement::Kind::Loop)
            forEachStatement(loop.branches[0].body, [&](const Statement& it) { variables.insert(it.target.variable); });
    });
    return variables;
}

} // namespace

Problems warningsOf(const Circuit& circuit) {
    Problems warnings;
    BitIndex drivers;
    std::set<int> told;
    for (int index = 0; index < std::ssize(circuit.blocks); ++index) {
        const Block& block = circuit.blocks[index];
        if (block.kind == Block::Kind::Initial)
            continue;
        Accesses accesses = accessesOf(block.body, circuit);
        const std::set<int> inLoops = writtenByLoops(block);
        for (const auto& [written, bits] : accesses.writes) {
            const Variable& variable = circuit.variables[written];
            if (variable.kind != Variable::Kind::Signal || variable.isArray() || inLoops.contains(written))
                continue;
            const std::vector<int> others = drivers.overlapping({{written, bits}});
            if (!others.empty() && told.insert(written).second)
                warnings.push_back({Problem::Severity::Warning, block.where,
                                    quotedName(variable) + " has two drivers, here and at " +
                                        circuit.blocks[others[0]].where.text() +
                                        "; Vivado makes no bitstream of that. Write it in one place only",
                                    "MULTIDRIVEN"});
            drivers.add(index, {{written, bits}});
            if (block.kind == Block::Kind::Combinational && !block.isMeantAsLatch &&
                bits != accesses.alwaysWrites[written])
                warnings.push_back({Problem::Severity::Warning, block.where,
                                    quotedName(variable) + " is not given a value on every path, so it becomes a latch",
                                    "LATCH"});
        }
    }
    return warnings;
}

} // namespace swordsim::circuit
