#pragma once

#include "core/base/Error.h"
#include "core/base/PortDirection.h"

#include <map>
#include <vector>

namespace swordsim::netlist {

/// A design as synthesis leaves it: primitives and the nets between them, without a hierarchy.
struct Netlist {
    struct Port {
        std::string name;
        PortDirection direction = PortDirection::Input;
        std::vector<int> nets; ///< One for each bit, the lowest first.
    };

    struct Cell {
        std::string path; ///< With a slash after each instance above it.
        std::string type;
        int line = 0;
        std::vector<Port> pins;
        std::map<std::string, std::string> properties; ///< As Verilog literals, by their names in capitals.
    };

    Location where(const Cell& cell) const { return {file, cell.line}; }
    /// The nets on a pin that must have this width. Throws Error.
    const std::vector<int>& nets(const Cell& cell, const std::string& pin, int width) const;
    int net(const Cell& cell, const std::string& pin) const { return nets(cell, pin, 1).front(); }
    /// The lowest bits of a property, or `otherwise` for each if the cell lacks it. Throws Error.
    std::vector<bool> bits(const Cell& cell, const std::string& property, int count, bool otherwise = false) const;
    /// Whether the cell takes the inverse of what is on a pin.
    bool inverts(const Cell& cell, const std::string& pin) const { return bits(cell, "IS_" + pin + "_INVERTED", 1)[0]; }

    std::string file;
    std::vector<Port> ports;
    std::vector<Cell> cells;
    int netCount = 0;
};

/// Null if the cell lacks the pin.
const Netlist::Port* pinOf(const Netlist::Cell& cell, const std::string& name);

} // namespace swordsim::netlist
