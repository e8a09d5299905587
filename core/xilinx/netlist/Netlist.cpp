#include "core/xilinx/netlist/Netlist.h"

#include "core/base/Translated.h"
#include "core/base/VerilogNumber.h"

#include <algorithm>

namespace swordsim::netlist {

const Netlist::Port* pinOf(const Netlist::Cell& cell, const std::string& name) {
    const auto pin = std::ranges::find(cell.pins, name, &Netlist::Port::name);
    return pin == cell.pins.end() ? nullptr : &*pin;
}

const std::vector<int>& Netlist::nets(const Cell& cell, const std::string& pin, int width) const {
    const Port* found = pinOf(cell, pin);
    if (!found || std::ssize(found->nets) != width)
        throw Error(where(cell), translated("this %1 must have a port %2 of width %3", cell.type, pin, width));
    return found->nets;
}

std::vector<bool> Netlist::bits(const Cell& cell, const std::string& property, int count, bool otherwise) const {
    const auto found = cell.properties.find(property);
    if (found == cell.properties.end()) {
        std::vector<bool> alike(count, otherwise);
        return alike;
    }
    const std::optional<VerilogNumber> number = VerilogNumber::parse(found->second);
    if (!number)
        throw Error(where(cell), translated("%1 of this %2 is not a number", property, cell.type));
    const std::string levels = number->lowestBits(count);
    std::vector<bool> bits(count);
    std::transform(levels.rbegin(), levels.rend(), bits.begin(), [](char level) { return level == '1'; });
    return bits;
}

} // namespace swordsim::netlist
