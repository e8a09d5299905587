#pragma once

#include "core/project/BuiltIn.h"

#include <QJsonObject>

namespace swordsim {

/// Plays a design's demo in the real window, in its default layout, for `length` from mid-game on. Gives the figures
/// that docs/speed.md explains. It needs a QApplication.
QJsonObject measureWindow(const BuiltIn& design, SimTime length);

} // namespace swordsim
