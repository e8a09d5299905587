#pragma once

#include "core/xilinx/netlist/Module.h"

namespace swordsim::netlist {

/// A RAM that is one bit wide, as a look-up table holds it.
struct Column {
    struct Read {
        Word address;
        Node bit = low; ///< Of a bus that stands in until the column has its place.
    };

    std::string path;
    std::vector<bool> contents;
    Node clock = low;
    Node write = low;
    Word address;
    Node data = low;
    std::vector<Read> reads;
};

/// Joins the columns that are written together into words, and those that are never written together into one memory.
void addMemories(Module& module, const std::vector<Column>& columns);

} // namespace swordsim::netlist
