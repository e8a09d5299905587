#pragma once

#include "core/base/SourceMap.h"
#include "core/circuit/Circuit.h"
#include "core/project/Survey.h"

namespace swordsim {

/// Gives each plain variable the names of the parameters and macros that its module assigns to it or compares it with,
/// as if it were an enum of them. Verilator's tree has only their values, so the names come from the text.
void nameConstants(circuit::Circuit& circuit, Survey& survey, const SourceMap& sourceMap);

} // namespace swordsim
