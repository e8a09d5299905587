#pragma once

#include "ui/state/Project.h"

class QMenu;

namespace swordsim {

/// Adds the entries that make a marking script and mark a class. Their dialogs belong to `window`, and keep what they
/// hold when they are closed.
void addMarkingActions(QMenu& menu, Workbench& workbench, Project& project, QWidget& window);

} // namespace swordsim
