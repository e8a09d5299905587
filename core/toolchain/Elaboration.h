#pragma once

#include "core/base/PortDirection.h"
#include "core/model/Signal.h"
#include "core/toolchain/SyntaxTree.h"

#include <set>

namespace swordsim {

/// What the first Verilator pass tells of a design.
struct Elaboration {
    struct Port {
        std::string name;
        PortDirection direction = PortDirection::Input;
        TypePtr type;
        Location declared;
    };
    /// A module, and a variable in it.
    using Declaration = std::pair<std::string, std::string>;

    /// An instance of swordsim_clock.
    struct MadeClock {
        std::string path;
        std::int64_t hz = 0;
    };
    struct MemoryFile {
        std::string name;
        Location where;
    };

    std::vector<Port> ports;
    std::vector<ModuleInstance> instances;
    std::vector<MadeClock> madeClocks;
    std::vector<MemoryFile> memoryFiles;
    std::vector<std::pair<std::string, Location>> loops; ///< As in SourceMap.
    std::vector<Signal> all;
    std::set<Declaration> state;
    std::set<Declaration> wires; ///< Without the input ports that are only other names.

    /// Throws Error for a design with more state than we can save.
    static Elaboration of(const SyntaxNode& tree, const std::string& top);
};

} // namespace swordsim
