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

} // namespace swordsim::netlist
