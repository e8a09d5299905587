#pragma once

#include "core/xilinx/netlist/Gates.h"

namespace swordsim::netlist {

/// Gates that a word follows from, and the nodes that those follow from.
struct Cone {
    /// Back to the bits of buses. Nothing if there are thousands of gates.
    static std::optional<Cone> of(const Word& word, const Gates& gates);

    /// As many of the gates behind a node as have at most `mostSources` sources, which may then be gates too.
    static Cone narrow(Node node, const Gates& gates, std::size_t mostSources);

    /// The word, of at most 64 bits, for each value of the sources.
    std::vector<std::uint64_t> table(const Gates& all) const;
    /// The word while one source has a fixed level.
    Word given(Node source, bool level, Gates& all) const;

    Word word;
    Word gates;   ///< Each after its inputs.
    Word sources; ///< In the order of their buses and bits.
};

} // namespace swordsim::netlist
