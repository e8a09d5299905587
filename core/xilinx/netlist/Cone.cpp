#include "core/xilinx/netlist/Cone.h"

#include <algorithm>
#include <set>
#include <unordered_map>
#include <unordered_set>

namespace swordsim::netlist {
namespace {

constexpr std::size_t mostGatesOfCone = 2000;

Cone inOrder(Cone cone, const Gates& gates) {
    std::ranges::sort(cone.gates);
    std::ranges::sort(cone.sources, {}, [&](Node node) { return std::tuple(gates[node].bus, gates[node].bit, node); });
    return cone;
}

} // namespace

std::optional<Cone> Cone::of(const Word& word, const Gates& gates) {
    Cone cone{word};
    std::unordered_set<Node> seen{low, high};
    for (Word waiting = word; !waiting.empty();) {
        const Node node = waiting.back();
        waiting.pop_back();
        if (!seen.insert(node).second)
            continue;
        (gates[node].isBit() ? cone.sources : cone.gates).push_back(node);
        waiting.insert(waiting.end(), gates[node].lut.inputs.begin(), gates[node].lut.inputs.end());
        if (cone.gates.size() > mostGatesOfCone)
            return {};
    }
    return inOrder(std::move(cone), gates);
}

// The deepest gate is taken in first, so the sources narrow again wherever the logic starts from a few bits.
Cone Cone::narrow(Node node, const Gates& gates, std::size_t mostSources) {
    std::set<std::pair<int, Node>> open{{gates[node].depth, node}};
    std::set<Node> bits;
    Word taken;
    Cone best{{node}};
    while (!open.empty() && bits.size() <= mostSources && taken.size() < mostGatesOfCone) {
        taken.push_back(open.extract(std::prev(open.end())).value().second);
        for (const Node input : gates[taken.back()].lut.inputs)
            if (gates[input].isBit())
                bits.insert(input);
            else
                open.emplace(gates[input].depth, input);
        if (bits.size() + open.size() > mostSources)
            continue;
        best.gates = taken;
        best.sources.assign(bits.begin(), bits.end());
        for (const auto& entry : open)
            best.sources.push_back(entry.second);
    }
    return inOrder(std::move(best), gates);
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
