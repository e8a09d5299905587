#pragma once

#include "ui/state/Workbench.h"

#include <QMenu>

namespace swordsim {

enum class SignalAction { None, Why, Analyze, Pin, Code };

/// Adds what can be done with any signal, part of one, value or pin. A pane leaves out the entry that leads to itself.
void addSignalActions(QMenu& menu, Workbench& workbench, const std::string& source,
                      SignalAction without = SignalAction::None);

} // namespace swordsim
