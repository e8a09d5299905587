#pragma once

#include "ui/state/Workbench.h"

#include <QMenu>

namespace swordsim {

/// Adds what can be done with any signal, part of one, value or pin: ask why, analyze it, pin it, and see its source.
void addSignalActions(QMenu& menu, Workbench& workbench, const std::string& source);

} // namespace swordsim
