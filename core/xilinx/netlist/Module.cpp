#include "core/xilinx/netlist/Module.h"

#include "core/verilog/Tokens.h"

#include <QRegularExpression>

namespace swordsim::netlist {

std::string Module::newName(const std::string& wanted) {
    static const QRegularExpression marks("[^A-Za-z0-9]+");
    const QStringList parts = QString::fromStdString(wanted).right(200).split(marks, Qt::SkipEmptyParts);
    std::string stem = parts.join('_').toStdString();
    if (stem.empty() || !verilog::tokenize(stem).front().isName())
        stem.insert(0, "n_");
    std::string name = stem;
    while (!timesNamed.emplace(name, 1).second)
        name = stem + "_" + std::to_string(++timesNamed[stem]);
    return name;
}

Word Module::addWire(const std::string& wanted, int width) {
    return wires.emplace_back(gates.add(Bus{.name = newName(wanted), .width = width}));
}

std::vector<Word> Module::roots() const {
    std::vector<Word> words;
    for (const Assignment& assignment : assignments)
        words.push_back(assignment.value);
    for (const Register& stored : registers)
        words.insert(words.end(), {stored.next, {stored.clock, stored.enable, stored.reset}});
    for (const Memory& memory : memories)
        words.insert(words.end(), {{memory.clock, memory.write}, memory.address, memory.address, memory.data});
    for (const Instance& instance : instances)
        for (const auto& entry : instance.pins)
            words.push_back(entry.second);
    return words;
}

} // namespace swordsim::netlist
