#pragma once

#include "core/schematic/Schematic.h"

#include <set>

namespace swordsim::schematic {

using WordBits = std::map<circuit::Word, circuit::BitRanges>;

/// One thing in an instance that gives signals their values.
struct Driver {
    enum class Kind { Wire, Register, Memory, Instance };

    Kind kind = Kind::Wire;
    std::vector<Piece> drives; ///< Exactly one piece, unless the driver is an instance.
    WordBits reads;
    Location where;
    int block = -1;
    int child = -1;         ///< The instance, if it is one.
    circuit::ExprPtr value; ///< A wire's value, or a register's value after the clock edge.
    std::vector<circuit::BlockValues::ArrayWrite> writes;
    /// Its logic is too large to be held as expressions. For a memory: it is not written through a few plain ports.
    bool isOpaque = false;
};

/// The drivers of one instance, in the order of the text. A small array that is only used with constant indexes is
/// treated as separate words. Any other is a memory, and is read and driven as a whole.
struct Drivers {
    Drivers(const circuit::Circuit& circuit, int instance);

    /// True for what leaves the instance through a port.
    bool isOutput(int variable) const { return std::ranges::count(outputs, variable) > 0; }

    std::vector<Driver> all;
    std::vector<int> outputs;
    std::set<int> memories;
};

} // namespace swordsim::schematic
