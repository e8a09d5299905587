#pragma once

#include "core/design/Assignments.h"
#include "core/design/Manifest.h"
#include "core/model/Signal.h"

namespace swordsim {

/// A table for each group of arrays that have one length, lie in one module and are written on a clock, and for the
/// registers of each generate loop. The tables with the most columns come first. Two may have the same name.
std::vector<Manifest::Table> findTables(const Catalog& catalog, const Assignments& assignments);

/// The table of one array, which `source` names. It has a column for each field of an element, and none if an element
/// is too large to be shown in a row.
Manifest::Table tableOfArray(const std::string& source, const Type& type);

} // namespace swordsim
