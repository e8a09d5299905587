#pragma once

#include "ui/Workbench.h"

class QMenu;

namespace swordsim {

/// Adds the two ways to make the board as unkind as a real one: contacts that bounce, and a random state at power-on.
void addTeachingOptions(QMenu& menu, Workbench& bench);

} // namespace swordsim
