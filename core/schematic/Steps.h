#pragma once

#include "core/schematic/Schematic.h"

namespace swordsim::schematic {

struct Columns;

// The steps of draw(), in their order.

/// The symbols and the nets between them, without places.
Schematic makeSymbols(const circuit::Circuit& circuit, const Sheet& sheet);
/// Gives each symbol's column, and decides which pins get a name in the place of a wire.
std::vector<int> chooseColumns(Schematic& schematic);
/// Sets the size of each symbol, and the heights and notes of its pins.
void measureSymbols(Schematic& schematic, const circuit::Circuit& circuit);
/// The width that the name and the value of a measured net take beside its output pin.
int roomOfText(const Net& net);
/// Sorts each column, and the pins whose order is free, so that few wires cross.
void orderColumns(Columns& columns);
/// Moves the symbols up and down so that the wires are short and mostly straight.
void chooseHeights(Columns& columns);
/// Makes the wires between the columns, and with that the place of each column.
void routeWires(Columns& columns);

// A chain, such as a ripple-carry adder, needs no columns. Textbooks draw its stages in a row, with their inputs above
// and their outputs below.

bool isChain(const Schematic& schematic);
/// Places the measured symbols of a chain, and makes its wires.
void placeChain(Schematic& schematic);

} // namespace swordsim::schematic
