#pragma once

#include "ui/state/Workbench.h"

class QMenu;

namespace swordsim {

/// Adds an entry that pauses, goes back to `when`, and asks why the port has its value there.
void addWhyAt(QMenu& menu, Workbench& workbench, const std::string& port, SimTime when);

} // namespace swordsim
