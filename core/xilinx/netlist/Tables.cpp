#include "core/xilinx/netlist/Tables.h"

#include "core/xilinx/netlist/Cone.h"

#include <algorithm>

namespace swordsim::netlist {
namespace {

class TableMaker {
public:
    explicit TableMaker(Module& module) : module_(module), gates_(module.gates) {}

    void replace(Word& word) {
        const auto [entry, isNew] = replaced_.emplace(word, word);
        if (isNew && word.size() <= 64 && workLeft_ > 0)
            entry->second = cheaper(word).value_or(word);
        word = entry->second;
    }

    void replace(Node& node) {
        Word word{node};
        replace(word);
        node = word[0];
    }

    /// For logic such as a font, which lies between other logic.
    void replaceInside(const std::vector<Word>& roots) {
        std::vector<bool> isNeeded(gates_.size());
        const auto need = [&](const Word& word) {
            for (const Node node : word)
                isNeeded[node] = true;
        };
        std::ranges::for_each(roots, need);
        for (auto node = static_cast<Node>(isNeeded.size() - 1); node > high; --node) {
            if (!isNeeded[node])
                continue;
            if (!gates_[node].isBit() && workLeft_ > 0) {
                const Cone cone = Cone::narrow(node, gates_, widestAddressInside);
                workLeft_ -= std::ssize(cone.gates) + std::ssize(cone.sources);
                const Node bit = cone.gates.size() >= fewestGatesForChoice ? lookup(cone)[0] : low;
                if (gates_[bit].isBit())
                    gates_.redirect(node, bit);
            }
            need(gates_[node].lut.inputs);
            if (gates_[node].isBit())
                std::ranges::for_each(module_.busOf(node).operands, need);
        }
    }

    std::vector<Module::Memory> roms;

private:
    static constexpr std::size_t widestAddress = 12;
    static constexpr std::size_t widestAddressInside = 15;
    static constexpr std::size_t widestAddressInChoice = 8;
    static constexpr std::size_t fewestGatesForRom = 6;
    static constexpr std::size_t fewestGatesForChoice = 32;
    static constexpr int mostChoices = 600;

    std::optional<Word> cheaper(const Word& word) {
        const std::optional<Cone> cone = Cone::of(word, gates_);
        workLeft_ -= cone ? std::ssize(cone->gates) : 0;
        if (!cone || cone->gates.size() < fewestGatesForRom)
            return {};
        if (cone->sources.size() <= widestAddress)
            return lookup(*cone);
        if (cone->gates.size() < fewestGatesForChoice)
            return {};
        choicesLeft_ = mostChoices;
        return choice(word, steeringBits(*cone));
    }

    /// The sources that the gates read most often, in the order of their buses and bits.
    Word steeringBits(const Cone& cone) const {
        std::map<Node, int> reads;
        for (const Node gate : cone.gates)
            for (const Node input : gates_[gate].lut.inputs)
                ++reads[input];
        Word often = cone.sources;
        std::ranges::stable_sort(often, std::greater(), [&](Node source) { return reads[source]; });
        often.resize(widestAddress);
        Word bits = cone.sources;
        std::erase_if(bits, [&](Node source) { return std::ranges::count(often, source) == 0; });
        return bits;
    }

    Word lookup(const Cone& cone) {
        workLeft_ -= std::ssize(cone.gates) << cone.sources.size() >> 6;
        const std::vector<std::uint64_t> words = cone.table(gates_);
        const auto width = static_cast<int>(cone.word.size());
        if (std::ranges::count(words, words[0]) == std::ssize(words)) {
            Word constant;
            for (int bit = 0; bit < width; ++bit)
                constant.push_back((words[0] >> bit & 1) != 0 ? high : low);
            return constant;
        }
        const auto [rom, isNew] = romNames_.try_emplace({width, words});
        if (isNew) {
            rom->second = module_.newName("logic_table");
            roms.push_back({rom->second, width, words});
        }
        return gates_.add(Bus{Bus::Kind::Read, rom->second, width, {cone.sources}});
    }

    /// Nothing if the steering bits leave too much undecided.
    std::optional<Word> choice(const Word& word, const Word& steering) {
        const std::optional<Cone> cone = Cone::of(word, gates_);
        if (!cone || cone->gates.empty())
            return word;
        if (cone->sources.size() <= widestAddressInChoice)
            return lookup(*cone);
        const auto isSteering = [&](Node source) { return std::ranges::count(steering, source) > 0; };
        const auto select = std::find_if(cone->sources.rbegin(), cone->sources.rend(), isSteering);
        workLeft_ -= 2 * std::ssize(cone->gates);
        if (select == cone->sources.rend() || --choicesLeft_ < 0 || workLeft_ < 0)
            return {};
        const std::optional<Word> ifHigh = choice(cone->given(*select, true, gates_), steering);
        std::optional<Word> ifLow = ifHigh ? choice(cone->given(*select, false, gates_), steering) : std::nullopt;
        if (!ifLow || ifLow == ifHigh)
            return ifLow;
        return gates_.add(Bus{Bus::Kind::Choice, {}, static_cast<int>(word.size()), {{*select}, *ifHigh, *ifLow}});
    }

    Module& module_;
    Gates& gates_;
    std::map<Word, Word> replaced_;
    std::map<std::pair<int, std::vector<std::uint64_t>>, std::string> romNames_;
    int choicesLeft_ = 0;
    std::int64_t workLeft_ = 2'000'000; ///< In gates. It keeps the time for a huge netlist to seconds.
};

} // namespace

void replaceGatesByTables(Module& module) {
    TableMaker maker(module);
    for (Module::Memory& memory : module.memories) {
        maker.replace(memory.write);
        maker.replace(memory.address);
        maker.replace(memory.data);
    }
    for (Module::Register& stored : module.registers)
        maker.replace(stored.next);
    for (Module::Assignment& assignment : module.assignments)
        maker.replace(assignment.value);
    maker.replaceInside(module.roots());
    module.memories.insert(module.memories.end(), maker.roms.begin(), maker.roms.end());
}

} // namespace swordsim::netlist
