#pragma once

#include "core/schematic/Schematic.h"

#include <QStringList>

namespace swordsim::schematic {

/// Follows the lines of a schematic as a reader would, and lists each place where they disagree with its nets.
QStringList faultsInPicture(const Schematic& drawn);

/// Every sheet that a user can open, from the top down.
std::vector<Schematic> allSheetsOf(const circuit::Circuit& circuit);

} // namespace swordsim::schematic
