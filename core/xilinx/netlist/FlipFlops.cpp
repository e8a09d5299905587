#include "core/xilinx/netlist/CellKinds.h"

#include <QRegularExpression>

#include <algorithm>

namespace swordsim::netlist {
namespace {

/// Where a counter's lowest bit is the inverse of its chain's carry, the sum has that bit too.
void takeLowestBitFromSum(Word& next, Gates& gates) {
    if (next.size() < 2 || !gates[next[1]].isBit() || gates[next[1]].bit != 1)
        return;
    const Bus& sum = gates.buses()[gates[next[1]].bus];
    if (sum.kind != Bus::Kind::Sum || sum.operands[1][0] != high || sum.operands[2][0] != low)
        return;
    if (gates.inverse(sum.operands[0][0]) == next[0])
        next[0] = next[1] - 1;
}

/// The next value of one flip-flop, with its enable and its synchronous reset taken in.
Node withControls(const Module::Register& flipFlop, Node present, Gates& gates) {
    constexpr std::uint64_t thirdChoosesSecond = 0xCA;
    const Node enabled = gates.add({{present, flipFlop.next[0], flipFlop.enable}, thirdChoosesSecond});
    return gates.add({{enabled, flipFlop.resetValue[0], flipFlop.reset}, thirdChoosesSecond});
}

bool isAsynchronous(const std::string& resetPin) {
    return resetPin == "CLR" || resetPin == "PRE";
}

} // namespace

bool FlipFlops::add(const Netlist::Cell& cell) {
    static const QRegularExpression kind(R"(^FD([CPRS]?)(E?)(_1)?\z)");
    static const QRegularExpression copy(R"((_rep(lica)?(_+\d+)?)+$)");
    static const QRegularExpression indexed(R"(^(.*)(?|\[(\d{1,4})\]|<(\d{1,4})>|_(\d{1,4}))\z)");
    static const QMap<QString, std::string> resetPins{{"C", "CLR"}, {"P", "PRE"}, {"R", "R"}, {"S", "S"}};
    const QRegularExpressionMatch type = kind.match(QString::fromStdString(cell.type));
    if (!type.hasMatch())
        return false;
    QString path = QString::fromStdString(cell.path);
    if (!apart_.contains(&cell))
        path.remove(copy);
    const QRegularExpressionMatch name = indexed.match(path);
    all_.push_back({&cell, (name.hasMatch() ? name.captured(1) : path).toStdString(), name.captured(2).toInt(),
                    resetPins.value(type.captured(1)), type.capturedLength(2) > 0, type.capturedLength(3) > 0});
    return true;
}

void FlipFlops::declare() {
    constexpr int widestRegister = 64;
    const Netlist& netlist = lifting_.netlist;
    std::map<std::pair<std::string, int>, const FlipFlop*> originals;
    std::map<std::pair<std::string, std::vector<int>>, std::size_t> registers;
    for (FlipFlop& flipFlop : all_) {
        const Netlist::Cell& cell = *flipFlop.cell;
        const auto [original, isFirst] = originals.try_emplace({flipFlop.name, flipFlop.index}, &flipFlop);
        if (!isFirst && !apart_.contains(&cell)) {
            flipFlop.original = original->second;
            continue;
        }
        const auto control = [&](const std::string& pin) {
            return pin.empty() ? -1 : 2 * netlist.net(cell, pin) + int(netlist.inverts(cell, pin));
        };
        const bool resetsAtOnce = isAsynchronous(flipFlop.resetPin);
        const std::vector<int> controls{control("C"),
                                        control(flipFlop.hasEnable ? "CE" : ""),
                                        control(resetsAtOnce ? flipFlop.resetPin : ""),
                                        int(flipFlop.takesFallingEdge),
                                        flipFlop.index / widestRegister,
                                        isFirst ? -1 : int(members_.size())};
        const auto [place, isNew] = registers.try_emplace({flipFlop.name, controls}, members_.size());
        (isNew ? members_.emplace_back() : members_[place->second])[flipFlop.index] = &flipFlop;
    }

    std::map<const FlipFlop*, Node> outputs;
    for (const auto& members : members_) {
        const int lsb = members.begin()->first;
        const Word bits = lifting_.module.gates.add(Bus{.name = lifting_.module.newName(members.at(lsb)->name),
                                                        .width = members.rbegin()->first - lsb + 1,
                                                        .lsb = lsb});
        lifting_.module.registers.push_back({bits});
        for (const auto& [index, flipFlop] : members)
            outputs[flipFlop] = bits[index - lsb];
    }
    for (const FlipFlop& flipFlop : all_)
        lifting_.nets.drive(netlist.where(*flipFlop.cell), {netlist.net(*flipFlop.cell, "Q")},
                            {outputs[flipFlop.original ? flipFlop.original : &flipFlop]});
}

Module::Register FlipFlops::inputsOf(const FlipFlop& flipFlop) {
    const Netlist::Cell& cell = *flipFlop.cell;
    Nets& nets = lifting_.nets;
    const bool sets = flipFlop.resetPin == "S" || flipFlop.resetPin == "PRE";
    const Node clock = nets.input(cell, "C");
    return {.initial = {lifting_.netlist.bits(cell, "INIT", 1, sets)[0] ? high : low},
            .next = {nets.input(cell, "D")},
            .resetValue = {sets ? high : low},
            .clock = flipFlop.takesFallingEdge ? lifting_.module.gates.inverse(clock) : clock,
            .enable = flipFlop.hasEnable ? nets.input(cell, "CE") : high,
            .reset = flipFlop.resetPin.empty() ? low : nets.input(cell, flipFlop.resetPin),
            .resetsAtOnce = isAsynchronous(flipFlop.resetPin)};
}

std::vector<const Netlist::Cell*> FlipFlops::connect() {
    Gates& gates = lifting_.module.gates;
    for (std::size_t place = 0; place < members_.size(); ++place) {
        Module::Register& stored = lifting_.module.registers[place];
        const auto [lsb, first] = *members_[place].begin();
        const Word bits = stored.bits;
        stored = inputsOf(*first);
        stored.bits = bits;
        for (Word* word : {&stored.initial, &stored.next, &stored.resetValue})
            word->resize(bits.size(), low);
        // Synthesis gives some bits of a register a synchronous reset that others do without. It then becomes logic.
        const auto hasOtherReset = [&](const auto& member) { return inputsOf(*member.second).reset != stored.reset; };
        const bool sharesReset = stored.resetsAtOnce || std::ranges::none_of(members_[place], hasOtherReset);
        for (const auto& [index, flipFlop] : members_[place]) {
            const Module::Register one = inputsOf(*flipFlop);
            stored.initial[index - lsb] = one.initial[0];
            stored.next[index - lsb] = sharesReset ? one.next[0] : withControls(one, bits[index - lsb], gates);
            stored.resetValue[index - lsb] = one.resetValue[0];
        }
        if (!sharesReset) {
            stored.enable = high;
            stored.reset = low;
        }
        takeLowestBitFromSum(stored.next, gates);
    }

    std::vector<const Netlist::Cell*> differing;
    for (const FlipFlop& flipFlop : all_)
        if (flipFlop.original && inputsOf(flipFlop) != inputsOf(*flipFlop.original))
            differing.push_back(flipFlop.cell);
    return differing;
}

} // namespace swordsim::netlist
