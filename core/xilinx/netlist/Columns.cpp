#include "core/xilinx/netlist/Columns.h"

#include "core/xilinx/netlist/Cone.h"

#include <algorithm>
#include <bit>

namespace swordsim::netlist {
namespace {

constexpr std::size_t mostLanes = 64;
constexpr std::size_t mostBanks = 64;

/// Columns that are written together. A lane holds those with the same contents, each for its own read port.
struct Bank {
    std::vector<std::vector<const Column*>> lanes;

    const Column& first() const { return *lanes[0][0]; }

    Word data() const {
        Word word;
        for (const auto& lane : lanes)
            word.push_back(lane[0]->data);
        return word;
    }
};

std::vector<Bank> banksOf(const std::vector<Column>& columns) {
    std::vector<Bank> banks;
    std::map<std::tuple<Node, Node, Word>, std::size_t> open;
    for (const Column& column : columns) {
        if (column.reads.empty())
            continue;
        std::size_t& index = open.try_emplace({column.clock, column.write, column.address}, banks.size()).first->second;
        if (index < banks.size() && banks[index].lanes.size() == mostLanes)
            index = banks.size();
        auto& lanes = index == banks.size() ? banks.emplace_back().lanes : banks[index].lanes;
        const auto twin = std::ranges::find_if(lanes, [&](const auto& lane) {
            return lane[0]->data == column.data && lane[0]->contents == column.contents;
        });
        (twin == lanes.end() ? lanes.emplace_back() : *twin).push_back(&column);
    }
    return banks;
}

/// Puts the banks in the order of the addresses that write them. False if two might be written at once.
bool putInOrder(std::vector<Bank>& banks, const Gates& gates) {
    constexpr std::size_t mostSources = 14;
    Word writes;
    for (const Bank& bank : banks)
        writes.push_back(bank.first().write);
    const std::optional<Cone> cone = Cone::of(writes, gates);
    if (!cone || cone->sources.size() > mostSources)
        return false;
    const std::vector<std::uint64_t> table = cone->table(gates);
    if (std::ranges::any_of(table, [](std::uint64_t written) { return std::popcount(written) > 1; }))
        return false;
    std::map<Node, std::ptrdiff_t> firstAddress;
    for (std::size_t bank = 0; bank < banks.size(); ++bank)
        firstAddress[writes[bank]] = std::ranges::find(table, std::uint64_t{1} << bank) - table.begin();
    std::ranges::stable_sort(banks, {}, [&](const Bank& bank) { return firstAddress[bank.first().write]; });
    return true;
}

void addMemory(Module& module, const std::vector<Bank>& banks) {
    Gates& gates = module.gates;
    const Column& first = banks[0].first();
    const std::size_t depth = first.contents.size();
    const auto bankBits = static_cast<int>(std::bit_width(banks.size() - 1));
    // Vivado puts the column's place after the memory's name.
    Module::Memory memory{.name = module.newName(first.path.substr(0, first.path.rfind("_reg_"))),
                          .width = static_cast<int>(banks[0].lanes.size()),
                          .words = std::vector<std::uint64_t>(depth << bankBits),
                          .clock = first.clock,
                          .address = first.address,
                          .data = banks[0].data()};
    Word writtenBank(bankBits, low);
    for (std::size_t index = 0; index < banks.size(); ++index) {
        const Bank& bank = banks[index];
        memory.write = gates.either(memory.write, bank.first().write);
        Word number(bankBits, low);
        for (int bit = 0; bit < bankBits; ++bit)
            if ((index >> bit & 1) != 0) {
                number[bit] = high;
                writtenBank[bit] = gates.either(writtenBank[bit], bank.first().write);
            }

        std::map<Word, Word> wordsRead;
        for (std::size_t lane = 0; lane < bank.lanes.size(); ++lane) {
            for (std::size_t row = 0; row < depth; ++row)
                memory.words[index * depth + row] |= std::uint64_t{bank.lanes[lane][0]->contents[row]} << lane;
            for (const Column* column : bank.lanes[lane])
                for (const Column::Read& read : column->reads) {
                    Word address = read.address;
                    address.insert(address.end(), number.begin(), number.end());
                    if (!wordsRead.contains(address))
                        wordsRead[address] = gates.add(Bus{Bus::Kind::Read, memory.name, memory.width, {address}});
                    gates.redirect(read.bit, wordsRead[address][lane]);
                }
        }
    }
    memory.address.insert(memory.address.end(), writtenBank.begin(), writtenBank.end());
    module.memories.push_back(std::move(memory));
}

} // namespace

void addMemories(Module& module, const std::vector<Column>& columns) {
    std::map<std::tuple<Node, Word, Word>, std::vector<Bank>> alike;
    for (const Bank& bank : banksOf(columns))
        alike[{bank.first().clock, bank.first().address, bank.data()}].push_back(bank);
    for (auto& entry : alike) {
        std::vector<Bank>& banks = entry.second;
        if (banks.size() <= mostBanks && putInOrder(banks, module.gates))
            addMemory(module, banks);
        else
            for (const Bank& bank : banks)
                addMemory(module, {bank});
    }
}

} // namespace swordsim::netlist
