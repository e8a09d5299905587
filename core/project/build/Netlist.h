#pragma once

#include "core/model/Signal.h"
#include "core/project/build/SyntaxTree.h"

#include <set>

namespace swordsim {

/// What the first Verilator pass tells of a design.
struct Netlist {
    struct Port {
        enum class Direction { Input, Output, Inout };
        std::string name;
        Direction direction = Direction::Input;
        TypePtr type;
        Location declared;
    };
    /// A module, and a variable in it.
    using Declaration = std::pair<std::string, std::string>;

    std::vector<Port> ports;
    std::vector<Signal> all;
    std::set<Declaration> state;
    std::set<Declaration> wires; ///< Without the input ports that are only other names.

    static Netlist of(const SyntaxNode& tree, const std::string& top, const std::string& clockPort);
};

} // namespace swordsim
