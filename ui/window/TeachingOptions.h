#pragma once

#include "ui/state/Workbench.h"

class QMenu;

namespace swordsim {

/// Adds autoplay, and two options that make the board behave more like a real one: bouncing contacts and a random
/// power-on.
void addTeachingOptions(QMenu& menu, Workbench& workbench);

} // namespace swordsim
