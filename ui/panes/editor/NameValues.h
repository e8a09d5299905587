#pragma once

#include "ui/panes/editor/NameInCode.h"

namespace swordsim {

/// The value of a signal or a parameter, with a line for each instance of its module. Empty for any other name.
QString valuesOfName(const NameInCode& name, const Design& design, const StateView& state);

} // namespace swordsim
