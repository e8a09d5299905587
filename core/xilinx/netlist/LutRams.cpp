#include "core/xilinx/netlist/CellKinds.h"

#include <QRegularExpression>

#include <bit>

namespace swordsim::netlist {

/// The smaller RAMs have a pin for each bit.
std::vector<int> LutRams::addressOf(const Netlist::Cell& cell, const std::string& pin, int width) const {
    if (pinOf(cell, pin))
        return lifting_.netlist.nets(cell, pin, width);
    std::vector<int> nets(width);
    for (int bit = 0; bit < width; ++bit)
        nets[bit] = lifting_.netlist.net(cell, pin + std::to_string(bit));
    return nets;
}

void LutRams::addColumn(const Netlist::Cell& cell, std::vector<int> address, int data, std::vector<bool> contents) {
    columns_.push_back({cell.path, std::move(contents)});
    sources_.push_back({&cell, std::move(address), data});
}

void LutRams::addRead(const Netlist::Cell& cell, std::vector<int> address, int output) {
    const auto make = [this, column = columns_.size() - 1](const Word& nodes) {
        Word bit = lifting_.module.gates.add(Bus{.kind = Bus::Kind::Read, .operands = {nodes}});
        columns_[column].reads.push_back({nodes, bit[0]});
        return bit;
    };
    lifting_.nets.drive(lifting_.netlist.where(cell), {output}, std::move(address), make);
}

bool LutRams::add(const Netlist::Cell& cell) {
    static const QRegularExpression kind(R"(^RAM(?|(32|64)(M)|(16|32|64|128|256)X1([SD]))\z)");
    const QRegularExpressionMatch type = kind.match(QString::fromStdString(cell.type));
    if (!type.hasMatch())
        return false;
    const Netlist& netlist = lifting_.netlist;
    const int depth = type.captured(1).toInt();
    const int addressWidth = std::countr_zero(unsigned(depth));
    if (type.captured(2) != "M") {
        const std::vector<int> address = addressOf(cell, "A", addressWidth);
        const bool isDual = type.captured(2) == "D";
        addColumn(cell, address, netlist.net(cell, "D"), netlist.bits(cell, "INIT", depth));
        addRead(cell, address, netlist.net(cell, isDual ? "SPO" : "O"));
        if (isDual)
            addRead(cell, addressOf(cell, "DPRA", addressWidth), netlist.net(cell, "DPO"));
        return true;
    }

    // Each of the four ports has 64 bits of its own, and all are written at port D's address.
    const int width = 64 / depth;
    for (const std::string port : {"A", "B", "C", "D"}) {
        const std::vector<bool> words = netlist.bits(cell, "INIT_" + port, 64);
        for (int bit = 0; bit < width; ++bit) {
            std::vector<bool> contents(depth);
            for (int row = 0; row < depth; ++row)
                contents[row] = words[row * width + bit];
            addColumn(cell, addressOf(cell, "ADDRD", addressWidth), netlist.nets(cell, "DI" + port, width)[bit],
                      contents);
            addRead(cell, addressOf(cell, "ADDR" + port, addressWidth), netlist.nets(cell, "DO" + port, width)[bit]);
        }
    }
    return true;
}

void LutRams::connect() {
    Nets& nets = lifting_.nets;
    for (std::size_t index = 0; index < columns_.size(); ++index) {
        const Source& source = sources_[index];
        columns_[index].clock = nets.input(*source.cell, "WCLK");
        columns_[index].write = nets.input(*source.cell, "WE");
        columns_[index].address = nets[source.address];
        columns_[index].data = nets[source.data];
    }
    addMemories(lifting_.module, columns_);
}

} // namespace swordsim::netlist
