#pragma once

#include "core/design/Design.h"
#include "core/schematic/Schematic.h"

#include <set>

// A source is the path of a signal, of a part of one, or of an instance, as the other panes write it.

namespace swordsim::schematic {

/// The nets and symbols of a schematic that are highlighted for some sources.
struct Marks {
    std::set<int> nets;
    std::set<int> symbols;

    bool empty() const { return nets.empty() && symbols.empty(); }
};

/// The wires of a signal, or else the box that it is folded into, or the box of an instance.
Marks marksOf(const Schematic& schematic, const circuit::Circuit& circuit, const std::string& source);
/// The signal that a net carries. It is empty if the net carries none that the design shows.
std::string sourceOf(const Net& net, const Design& design);
/// The instance that a source names, or that has the signal in it.
std::optional<int> instanceOf(const circuit::Circuit& circuit, const std::string& source);

} // namespace swordsim::schematic
