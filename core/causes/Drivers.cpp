#include "core/causes/Drivers.h"

#include <set>

namespace swordsim::causes {

Drivers::Drivers(const circuit::Circuit& circuit)
    : circuit_(circuit), writers_(circuit.variables.size()), readers_(circuit.variables.size()),
      written_(circuit.blocks.size()), read_(circuit.blocks.size()) {
    for (int index = 0; index < std::ssize(circuit.blocks); ++index) {
        const circuit::Block& block = circuit.blocks[index];
        std::set<int> read;
        std::set<int> written;
        const auto noteReads = [&](const circuit::ExprPtr& expr) {
            circuit::forEachNode(expr, [&](const circuit::Expr& node) { read.insert(node.variable); });
        };
        for (const circuit::Trigger& trigger : block.triggers)
            noteReads(trigger.signal);
        circuit::forEachExpr(block.body, noteReads);
        circuit::forEachStatement(block.body,
                                  [&](const circuit::Statement& it) { written.insert(it.target.variable); });
        read.erase(-1);
        written.erase(-1);

        const auto isOfLock = [&](int variable) {
            return circuit.instances[circuit.variables[variable].instance].module == circuit::lockModule;
        };
        if (block.kind == circuit::Block::Kind::Initial || std::ranges::any_of(read, isOfLock))
            continue;
        read_[index].assign(read.begin(), read.end());
        written_[index].assign(written.begin(), written.end());
        for (const int variable : read)
            readers_[variable].push_back(index);
        for (const int variable : written)
            writers_[variable].push_back(index);
    }
}

std::vector<bool> Drivers::blocksBehind(int variable) const {
    std::vector<bool> blocks(circuit_.blocks.size());
    std::vector<bool> seen(circuit_.variables.size());
    std::vector<int> waiting{variable};
    for (const circuit::Oscillator& oscillator : circuit_.oscillators)
        if (oscillator.running >= 0)
            waiting.push_back(oscillator.running);
    while (!waiting.empty()) {
        const int next = waiting.back();
        waiting.pop_back();
        if (seen[next])
            continue;
        seen[next] = true;
        for (const int block : writers_[next]) {
            if (!blocks[block])
                waiting.insert(waiting.end(), read_[block].begin(), read_[block].end());
            blocks[block] = true;
        }
    }
    return blocks;
}

} // namespace swordsim::causes
