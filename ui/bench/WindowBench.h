#pragma once

#include "core/design/Design.h"

#include <QJsonObject>

namespace swordsim {

/// What is played while a design is measured.
struct BenchPlay {
    std::vector<Event> events;
    SimTime midGame{};
};

/// Plays the built design of a folder in the real window, in its default layout, for `length` from mid-game on. Gives
/// the figures that docs/speed.md explains. It needs a QApplication.
QJsonObject measureWindow(const QString& folder, const BenchPlay& play, SimTime length);

} // namespace swordsim
