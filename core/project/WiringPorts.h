#pragma once

#include "core/toolchain/Elaboration.h"

namespace swordsim {

/// One bit of a port of the top.
struct PortBit {
    std::size_t port = 0;
    int bit = 0; ///< From 0, whatever the declared range.
    std::string name;
};

/// Such as "sw[3]", or "clk" for a port of one bit.
std::string bitName(const Elaboration::Port& port, int bit);
/// A name in another letter case is found too.
std::optional<PortBit> portBitOf(const Elaboration& elaboration, const std::string& name, std::optional<int> index);

} // namespace swordsim
