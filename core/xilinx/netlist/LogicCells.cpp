#include "core/xilinx/netlist/CellKinds.h"

#include <QRegularExpression>

namespace swordsim::netlist {
namespace {

std::uint64_t tableOf(const std::vector<bool>& bits) {
    std::uint64_t table = 0;
    for (std::size_t index = 0; index < bits.size(); ++index)
        table |= std::uint64_t{bits[index]} << index;
    return table;
}

/// ISE's variants have a local output LO beside O, or in its place.
void driveByTable(Lifting& lifting, const Netlist::Cell& cell, const std::vector<std::string>& inputPins,
                  std::uint64_t table, const std::vector<std::string>& outputPins = {"O", "LO", "G", "P"}) {
    const Netlist& netlist = lifting.netlist;
    std::vector<int> inputs;
    inputs.reserve(inputPins.size());
    for (const std::string& pin : inputPins)
        inputs.push_back(netlist.net(cell, pin));
    Gates& gates = lifting.module.gates;
    const auto make = [&gates, table](const Word& nodes) { return Word{gates.add({nodes, table})}; };
    for (const std::string& pin : outputPins)
        if (pinOf(cell, pin))
            lifting.nets.drive(netlist.where(cell), {netlist.net(cell, pin)}, inputs, make);
}

std::vector<std::string> numberedInputs(int count) {
    std::vector<std::string> pins(count);
    for (int index = 0; index < count; ++index)
        pins[index] = "I" + std::to_string(index);
    return pins;
}

/// The inputs are the two carries, and then S and DI for each bit. The outputs are O and CO for each bit.
Word sumOfChain(Gates& gates, const Word& inputs) {
    Word one;
    Word other;
    Word carry{gates.either(inputs[0], inputs[1])};
    // Synthesis leaves the lowest bit of a counter outside the chain, and takes it as the carry.
    if (carry[0] != low && carry[0] != high) {
        one.push_back(high);
        other.push_back(std::exchange(carry[0], low));
    }
    const std::size_t first = one.size();
    // S says that the two bits differ. Where they do not, DI is their level.
    for (std::size_t at = 2; at < inputs.size(); at += 2) {
        one.push_back(inputs[at + 1]);
        other.push_back(gates.exclusiveOr(inputs[at], inputs[at + 1]));
    }
    one.push_back(low);
    other.push_back(low);
    const Word sum = gates.add(Bus{Bus::Kind::Sum, {}, static_cast<int>(one.size()), {other, one, carry}});
    Word outputs;
    for (std::size_t bit = first, nextS = 4; bit + 1 < sum.size(); ++bit, nextS += 2) {
        outputs.push_back(sum[bit]);
        outputs.push_back(gates.add({{sum[bit + 1], nextS < inputs.size() ? inputs[nextS] : low}, 0b0110}));
    }
    return outputs;
}

void addChain(Lifting& lifting, const std::vector<const Netlist::Cell*>& chain) {
    const Netlist& netlist = lifting.netlist;
    std::vector<int> inputs{netlist.net(*chain[0], "CI"), netlist.net(*chain[0], "CYINIT")};
    std::vector<int> outputs;
    for (const Netlist::Cell* cell : chain)
        for (int bit = 0; bit < 4; ++bit) {
            inputs.push_back(netlist.nets(*cell, "S", 4)[bit]);
            inputs.push_back(netlist.nets(*cell, "DI", 4)[bit]);
            outputs.push_back(netlist.nets(*cell, "O", 4)[bit]);
            outputs.push_back(netlist.nets(*cell, "CO", 4)[bit]);
        }
    Gates& gates = lifting.module.gates;
    lifting.nets.drive(netlist.where(*chain[0]), outputs, inputs,
                       [&gates](const Word& nodes) { return sumOfChain(gates, nodes); });
}

} // namespace

bool addGate(Lifting& lifting, const Netlist::Cell& cell) {
    static const QRegularExpression variant("_[LD]$");
    static const QRegularExpression lut(R"(^LUT[1-6]\z)");
    static const QRegularExpression multiplexer(R"(^MUXF[5-9]\z)");
    static const std::map<QString, std::pair<std::vector<std::string>, std::uint64_t>> fixed{
        {"GND", {{}, 0}},
        {"VCC", {{}, 1}},
        {"BUF", {{"I"}, 0b10}},
        {"BUFG", {{"I"}, 0b10}},
        {"IBUF", {{"I"}, 0b10}},
        {"OBUF", {{"I"}, 0b10}},
        {"INV", {{"I"}, 0b01}},
        {"XORCY", {{"CI", "LI"}, 0b0110}},
        {"MULT_AND", {{"I0", "I1"}, 0b1000}},
        {"MUXCY", {{"DI", "CI", "S"}, 0xCA}}};
    const QString type = QString::fromStdString(cell.type).remove(variant);
    const auto contents = [&](int inputs) { return tableOf(lifting.netlist.bits(cell, "INIT", 1 << inputs)); };
    if (const auto known = fixed.find(type); known != fixed.end()) {
        driveByTable(lifting, cell, known->second.first, known->second.second);
    } else if (type.contains(multiplexer)) {
        driveByTable(lifting, cell, {"I0", "I1", "S"}, 0xCA);
    } else if (type.contains(lut)) {
        const int inputs = type[3].digitValue();
        driveByTable(lifting, cell, numberedInputs(inputs), contents(inputs));
    } else if (type == "LUT6_2") {
        driveByTable(lifting, cell, numberedInputs(5), contents(5), {"O5"});
        driveByTable(lifting, cell, numberedInputs(6), contents(6), {"O6"});
    } else {
        return false;
    }
    return true;
}

void addCarryChains(Lifting& lifting) {
    constexpr std::size_t longestChain = 15; // The sum then fits in 64 bits.
    const Netlist& netlist = lifting.netlist;
    std::set<int> grounded;
    std::vector<const Netlist::Cell*> cells;
    for (const Netlist::Cell& cell : netlist.cells) {
        if (cell.type == "GND" && pinOf(cell, "G"))
            grounded.insert(netlist.net(cell, "G"));
        if (cell.type == "CARRY4")
            cells.push_back(&cell);
    }
    std::map<int, const Netlist::Cell*> takerOfCarry;
    std::set<int> carries;
    for (const Netlist::Cell* cell : cells) {
        carries.insert(netlist.nets(*cell, "CO", 4)[3]);
        if (grounded.contains(netlist.net(*cell, "CYINIT")))
            takerOfCarry[netlist.net(*cell, "CI")] = cell;
    }

    std::ranges::stable_sort(cells, {}, [&](const auto* cell) { return carries.contains(netlist.net(*cell, "CI")); });
    std::set<const Netlist::Cell*> taken;
    for (const Netlist::Cell* cell : cells) {
        std::vector<const Netlist::Cell*> chain;
        while (cell && chain.size() < longestChain && taken.insert(cell).second) {
            chain.push_back(cell);
            cell = takerOfCarry[netlist.nets(*cell, "CO", 4)[3]];
        }
        if (!chain.empty())
            addChain(lifting, chain);
    }
}

} // namespace swordsim::netlist
