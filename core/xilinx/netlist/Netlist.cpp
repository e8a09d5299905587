#include "core/xilinx/netlist/Netlist.h"

#include "core/base/Translated.h"

#include <algorithm>
#include <charconv>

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
    const std::string& literal = found->second;
    std::vector<bool> bits;
    const auto append = [&](const char* begin, const char* end, int radix, int width) {
        std::uint64_t value = 0;
        const auto [stop, failure] = std::from_chars(begin, end, value, radix);
        if (failure != std::errc() || stop != end)
            throw Error(where(cell), translated("%1 of this %2 is not a number", property, cell.type));
        for (int bit = 0; bit < width; ++bit)
            bits.push_back((value >> bit & 1) != 0);
    };
    const std::size_t quote = literal.find('\'');
    const char base = quote == std::string::npos ? 'd' : literal[quote + 1];
    const char* first = literal.data() + (quote == std::string::npos ? 0 : quote + 2);
    const char* end = literal.data() + literal.size();
    if (base == 'd')
        append(first, end, 10, 64);
    for (const char* digit = end; base != 'd' && digit > first; --digit)
        append(digit - 1, digit, base == 'b' ? 2 : 16, base == 'b' ? 1 : 4);
    bits.resize(count);
    return bits;
}

} // namespace swordsim::netlist
