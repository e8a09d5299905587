#include "core/xilinx/netlist/Cone.h"

#include <algorithm>
#include <unordered_map>
#include <unordered_set>

namespace swordsim::netlist {

std::optional<Cone> Cone::of(const Word& word, const Gates& gates) {
    constexpr std::size_t mostGates = 2000;
    Cone cone{word};
    std::unordered_set<Node> seen{low, high};
    for (Word waiting = word; !waiting.empty();) {
        const Node node = waiting.back();
        waiting.pop_back();
        if (!seen.insert(node).second)
            continue;
        (gates[node].isBit() ? cone.sources : cone.gates).push_back(node);
        waiting.insert(waiting.end(), gates[node].lut.inputs.begin(), gates[node].lut.inputs.end());
        if (cone.gates.size() > mostGates)
            return {};
    }
    std::ranges::sort(cone.gates);
    std::ranges::sort(cone.sources, {}, [&](Node node) { return std::tuple(gates[node].bus, gates[node].bit, node); });
    return cone;
}

std::vector<std::uint64_t> Cone::table(const Gates& all) const {
    std::vector<std::uint64_t> words(std::size_t{1} << sources.size());
    std::vector<std::uint8_t> levels(all.size());
    levels[high] = 1;
    for (std::size_t index = 0; index < words.size(); ++index) {
        for (std::size_t source = 0; source < sources.size(); ++source)
            levels[sources[source]] = index >> source & 1;
        for (const Node gate : gates) {
            const Lut& lut = all[gate].lut;
            std::uint64_t entry = 0;
            for (std::size_t input = 0; input < lut.inputs.size(); ++input)
                entry |= std::uint64_t{levels[lut.inputs[input]]} << input;
            levels[gate] = lut.valueAt(entry) ? 1 : 0;
        }
        for (std::size_t bit = 0; bit < word.size(); ++bit)
            words[index] |= std::uint64_t{levels[word[bit]]} << bit;
    }
    return words;
}

Word Cone::given(Node source, bool level, Gates& all) const {
    std::unordered_map<Node, Node> changed{{source, level ? high : low}};
    const auto change = [&](Word nodes) {
        for (Node& node : nodes)
            if (const auto found = changed.find(node); found != changed.end())
                node = found->second;
        return nodes;
    };
    for (const Node gate : gates)
        if (const Lut lut{change(all[gate].lut.inputs), all[gate].lut.table}; lut != all[gate].lut)
            changed[gate] = all.add(lut);
    return change(word);
}

} // namespace swordsim::netlist
