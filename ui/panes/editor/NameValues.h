#pragma once

#include "ui/panes/editor/NameInCode.h"

namespace swordsim {

/// The value of a signal, a parameter or an enum's name, with a line for each instance of its module. It is empty for
/// any other name.
QString valuesOfName(const NameInCode& name, const Design& design, const StateView& state);

} // namespace swordsim
