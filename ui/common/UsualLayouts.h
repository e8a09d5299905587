#pragma once

#include "ui/common/Layouts.h"

namespace swordsim {

/// How a layout looks until the user changes it. `size` is the window's.
Arrangement usualArrangement(Layouts::Kind kind, bool hasMonitor, QSize size);

} // namespace swordsim
