#include "core/xilinx/netlist/Expressions.h"

#include "core/xilinx/Wrapper.h"

#include <algorithm>

namespace swordsim::netlist {
namespace {

/// Deeper gates get wires, which bounds how deeply expressions nest.
constexpr int deepestUnnamed = 48;

std::vector<Lut> copiesOf(const Word& word) {
    std::vector<Lut> lanes;
    for (const Node node : word)
        lanes.push_back(Lut::copyOf(node));
    return lanes;
}

} // namespace

std::string rangeText(int width, int lsb) {
    return width == 1 ? "" : "[" + std::to_string(lsb + width - 1) + ":" + std::to_string(lsb) + "] ";
}

Expressions::Expressions(Module& module, const std::vector<Word>& roots) : module_(module), gates_(module.gates) {
    countReads(roots, false);
    fanOut_ = reads_;
    countReads(roots, true);
    nameSharedGates();
    nameBuses();
}

void Expressions::countReads(const std::vector<Word>& roots, bool afterSplitting) {
    reads_.assign(gates_.size(), 0);
    usedWidths_.assign(gates_.buses().size(), 0);
    const auto read = [&](const Word& word, int times) {
        for (const Node node : word)
            reads_[node] += times;
    };
    for (const Word& root : roots)
        read(root, 1);
    for (Node node = gates_.size() - 1; node > high; --node) {
        const Gate& gate = gates_[node];
        if (reads_[node] == 0)
            continue;
        if (gate.isBit()) {
            const Bus& bus = gates_.buses()[gate.bus];
            // An address is written out for each part of the word that is read.
            if (usedWidths_[gate.bus] == 0)
                for (const Word& operand : bus.operands)
                    read(operand, bus.kind == Bus::Kind::Read ? 2 : 1);
            usedWidths_[gate.bus] = std::max(usedWidths_[gate.bus], gate.bit + 1);
        } else if (gate.lut.isInverter()) {
            read(gate.lut.inputs, reads_[node]);
        } else if (afterSplitting) {
            countSplit(gate.lut);
        } else {
            read(gate.lut.inputs, 1);
        }
    }
}

void Expressions::countSplit(const Lut& lut) {
    if (!isWorthSplitting(lut)) {
        for (const Node input : lut.inputs)
            ++reads_[input];
        return;
    }
    const Node select = selectOf(lut);
    const Lut ifLow = lut.given(select, false);
    const Lut ifHigh = lut.given(select, true);
    ++reads_[select];
    countSplit(ifLow);
    if (ifHigh != ifLow.inverse())
        countSplit(ifHigh);
}

// Gates of one depth do not follow from each other, so a word of them makes no loop.
void Expressions::nameSharedGates() {
    constexpr std::size_t widestWord = 64;
    places_.resize(gates_.size());
    std::map<int, Word> byDepth;
    for (Node node = high + 1; node < gates_.size(); ++node) {
        const Gate& gate = gates_[node];
        if (gate.isBit())
            places_[node] = {gate.bus, gate.bit};
        else if (!gate.lut.isInverter() && reads_[node] > (gate.depth > deepestUnnamed ? 0 : 1))
            byDepth[gate.depth].push_back(node);
    }
    for (const auto& [depth, nodes] : byDepth) {
        std::map<std::pair<Node, int>, std::multimap<int, Node>> words;
        for (const Node node : nodes) {
            const Lut& lut = gates_[node].lut;
            const Place data = isWorthSplitting(lut) ? firstDataOf(lut) : Place();
            auto& word = words[{data.bus < 0 ? node : selectOf(lut), data.bus}];
            // The bits of a word take their data from different bits.
            const bool fits = !word.contains(data.bit) && word.size() < widestWord;
            (fits ? word : words[{node, -1}]).emplace(data.bit, node);
        }
        for (const auto& entry : words) {
            const auto bus = static_cast<int>(gates_.buses().size() + shared_.size());
            SharedWord& word = shared_.emplace_back(SharedWord{module_.newName("gate")});
            for (const auto& lane : entry.second) {
                places_[lane.second] = {bus, static_cast<int>(word.gates.size())};
                word.gates.push_back(lane.second);
            }
        }
    }
}

void Expressions::nameBuses() {
    busNames_.resize(gates_.buses().size());
    for (Node node = high + 1; node < gates_.size(); ++node) {
        const Gate& gate = gates_[node];
        if (!gate.isBit() || reads_[node] == 0 || !busNames_[gate.bus].empty())
            continue;
        const Bus::Kind kind = gates_.buses()[gate.bus].kind;
        if (kind == Bus::Kind::Sum)
            busNames_[gate.bus] = module_.newName("sum");
        else if (kind != Bus::Kind::Declared && gate.depth > deepestUnnamed)
            busNames_[gate.bus] = module_.newName("word");
        else if (kind == Bus::Kind::Choice && reads_[node] > 1)
            busNames_[gate.bus] = module_.newName("choice");
    }
}

Expressions::Split Expressions::splitOf(const Lut& lut) const {
    if (const auto known = splits_.find(lut); known != splits_.end())
        return known->second;
    const Node select = *std::ranges::min_element(lut.inputs, {}, [&](Node input) {
        const std::size_t left = lut.given(input, false).inputs.size() + lut.given(input, true).inputs.size();
        return std::pair(left, -fanOut_[input]);
    });
    const Lut ifLow = lut.given(select, false);
    const Lut ifHigh = lut.given(select, true);
    const int count = 1 + splitsOf(ifLow) + (ifHigh == ifLow.inverse() ? 0 : splitsOf(ifHigh));
    return splits_[lut] = {select, count};
}

int Expressions::splitsOf(const Lut& lut) const {
    return lut.inputs.size() <= 1 ? 0 : splitOf(lut).count;
}

/// Otherwise its table is indexed with all of its inputs.
bool Expressions::isWorthSplitting(const Lut& lut) const {
    constexpr int mostSplits = 7;
    return lut.inputs.size() > 1 && splitsOf(lut) <= mostSplits;
}

Lut Expressions::opened(Lut lut) const {
    while (lut.inputs.size() == 1 && places_[lut.inputs[0]].bus < 0) {
        const Lut& inner = gates_[lut.inputs[0]].lut;
        lut = lut.isCopy() ? inner : inner.inverse();
    }
    return lut;
}

Expressions::Place Expressions::firstDataOf(const Lut& lut) const {
    if (lut.inputs.size() == 1)
        return places_[lut.inputs[0]];
    if (!isWorthSplitting(lut))
        return {};
    const Node select = selectOf(lut);
    const Lut ifHigh = opened(lut.given(select, true));
    return firstDataOf(ifHigh.isConstant() ? opened(lut.given(select, false)) : ifHigh);
}

std::string Expressions::operator()(const Word& word) const {
    return text(copiesOf(word));
}

std::string Expressions::text(Lanes lanes) const {
    for (Lut& lane : lanes)
        lane = opened(lane);
    std::vector<std::string> parts;
    for (std::size_t first = 0; first < lanes.size();) {
        const std::size_t length = runLength(lanes, first);
        const auto begin = lanes.begin() + static_cast<std::ptrdiff_t>(first);
        parts.push_back(runText({begin, begin + static_cast<std::ptrdiff_t>(length)}));
        first += length;
    }
    std::string joined = parts.back();
    for (auto part = parts.rbegin() + 1; part != parts.rend(); ++part)
        joined.append(",\n ").append(*part);
    return parts.size() == 1 ? joined : "{" + joined + "}";
}

std::size_t Expressions::runLength(const Lanes& lanes, std::size_t first) const {
    const Lut& head = lanes[first];
    const bool repeats = first + 1 < lanes.size() && lanes[first + 1] == head && !head.isConstant();
    const bool splits = isWorthSplitting(head);
    const auto continues = [&](const Lut& lane, int distance) {
        if (repeats)
            return lane == head;
        if (head.isConstant())
            return lane.isConstant();
        if (head.inputs.size() > 1)
            return splits && isWorthSplitting(lane) && selectOf(lane) == selectOf(head);
        const Place start = places_[head.inputs[0]];
        return lane.inputs.size() == 1 && lane.table == head.table &&
               places_[lane.inputs[0]] == Place{start.bus, start.bit + distance};
    };
    std::size_t length = 1;
    while (first + length < lanes.size() && continues(lanes[first + length], static_cast<int>(length)))
        ++length;
    return length;
}

std::string Expressions::runText(const Lanes& run) const {
    const Lut& head = run[0];
    const std::string width = std::to_string(run.size());
    if (head.isConstant()) {
        std::string digits;
        for (auto lane = run.rbegin(); lane != run.rend(); ++lane)
            digits += lane->valueAt(0) ? '1' : '0';
        return width + "'b" + digits;
    }
    if (std::ranges::count(run, head) == std::ssize(run) && run.size() > 1)
        return "{" + width + "{" + runText({head}) + "}}";
    if (head.inputs.size() == 1) {
        const std::string slice = sliceText(places_[head.inputs[0]], static_cast<int>(run.size()));
        return head.isInverter() ? "(~" + slice + ")" : slice;
    }
    if (isWorthSplitting(head))
        return choiceText(run);
    const std::string table = QByteArray::number(qulonglong{head.table}, 16).toStdString();
    return "1'(64'h" + table + " >> " + (*this)(head.inputs) + ")";
}

std::string Expressions::choiceText(const Lanes& run) const {
    const Node select = selectOf(run[0]);
    Lanes ifLow;
    Lanes ifHigh;
    bool inverts = true;
    for (const Lut& lane : run) {
        ifLow.push_back(lane.given(select, false));
        ifHigh.push_back(lane.given(select, true));
        inverts = inverts && ifHigh.back() == ifLow.back().inverse();
    }
    if (inverts)
        return "(" + (*this)(Word(run.size(), select)) + " ^ " + text(ifLow) + ")";
    const std::string condition = (*this)({select});
    if (run.size() == 1 && (ifLow[0].isConstant() || ifHigh[0].isConstant())) {
        const bool decidesWhenHigh = ifHigh[0].isConstant();
        const bool isOr = (decidesWhenHigh ? ifHigh : ifLow)[0].valueAt(0);
        return (decidesWhenHigh == isOr ? "(" : "(!") + condition + (isOr ? " || " : " && ") +
               text(decidesWhenHigh ? ifLow : ifHigh) + ")";
    }
    return "(" + condition + " ? " + text(ifHigh) + "\n : " + text(ifLow) + ")";
}

std::string Expressions::sliceText(Place lowest, int width) const {
    const auto busCount = static_cast<int>(gates_.buses().size());
    std::string whole;
    int wholeWidth = 0;
    if (lowest.bus >= busCount) {
        whole = shared_[lowest.bus - busCount].name;
        wholeWidth = static_cast<int>(shared_[lowest.bus - busCount].gates.size());
    } else {
        const Bus& bus = gates_.buses()[lowest.bus];
        whole = busNames_[lowest.bus].empty() ? busText(lowest.bus) : busNames_[lowest.bus];
        wholeWidth = bus.kind == Bus::Kind::Sum ? usedWidths_[lowest.bus] : bus.width;
        lowest.bit += bus.lsb;
    }
    if (width == wholeWidth)
        return whole;
    const std::string lsb = std::to_string(lowest.bit);
    return whole + "[" + (width == 1 ? lsb : std::to_string(lowest.bit + width - 1) + ":" + lsb) + "]";
}

std::string Expressions::busText(int index) const {
    const Bus& bus = gates_.buses()[index];
    const auto operand = [&](int which) { return (*this)(bus.operands[which]); };
    const auto term = [&](int which) {
        Word word = bus.operands[which];
        word.resize(usedWidths_[index], low);
        return (*this)(word);
    };
    switch (bus.kind) {
    case Bus::Kind::Declared:
        return escapedName(QString::fromStdString(bus.name)).toStdString();
    case Bus::Kind::Sum:
        return term(0) + " + " + term(1) + (bus.operands[2][0] == low ? "" : " + " + term(2));
    case Bus::Kind::Read:
        return bus.name + "[" + operand(0) + "]";
    case Bus::Kind::Choice:
        return "(" + operand(0) + " ? " + operand(1) + "\n : " + operand(2) + ")";
    }
    return {};
}

std::string Expressions::wires() const {
    std::string declarations;
    std::string assignments;
    const auto add = [&](const std::string& name, int width, const std::string& value) {
        declarations += "  wire " + rangeText(width) + name + ";\n";
        assignments += "  assign " + name + " = " + value + ";\n";
    };
    for (int index = 0; index < std::ssize(busNames_); ++index)
        if (const Bus& bus = gates_.buses()[index]; !busNames_[index].empty())
            add(busNames_[index], bus.kind == Bus::Kind::Sum ? usedWidths_[index] : bus.width, busText(index));
    for (const SharedWord& word : shared_) {
        Lanes lanes;
        for (const Node node : word.gates)
            lanes.push_back(gates_[node].lut);
        add(word.name, static_cast<int>(lanes.size()), text(lanes));
    }
    return declarations + assignments;
}

} // namespace swordsim::netlist
