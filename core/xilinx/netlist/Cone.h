#pragma once

#include "core/xilinx/netlist/Gates.h"

namespace swordsim::netlist {

/// All the gates that a word follows from, back to the bits of buses.
struct Cone {
    /// Nothing if there are thousands.
    static std::optional<Cone> of(const Word& word, const Gates& gates);

    /// The word, of at most 64 bits, for each value of the sources.
    std::vector<std::uint64_t> table(const Gates& all) const;
    /// The word while one source has a fixed level.
    Word given(Node source, bool level, Gates& all) const;

    Word word;
    Word gates;   ///< Each after its inputs.
    Word sources; ///< In the order of their buses and bits.
};

} // namespace swordsim::netlist
