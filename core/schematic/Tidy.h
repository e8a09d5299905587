#pragma once

#include "core/schematic/Schematic.h"

namespace swordsim::schematic {

/// The pin of a symbol.
struct Sink {
    int symbol = 0;
    int pin = 0;
};

/// For each net, the inputs that are on it.
std::vector<std::vector<Sink>> sinksOf(const Schematic& schematic);

/// Makes one gate of a chain such as `a & b & c`, unless a part of it has a name or another use.
void mergeGates(Schematic& schematic);
/// Numbers the addresses of a memory that has several, and gives each output the number of its address.
void numberReadPorts(Schematic& schematic);
/// Gives each part of an input a symbol of its own, if the input is only ever used in separate parts.
void splitInputs(Schematic& schematic, const circuit::Circuit& circuit);
/// Removes the symbols that mergeGates() and splitInputs() have left without any pin.
void dropUnusedSymbols(Schematic& schematic);

} // namespace swordsim::schematic
