#pragma once

#include "ui/panes/analyzer/WaveGeometry.h"

#include <QColor>

#include <QRegion>

class QPainter;

namespace swordsim {

QColor colourOf(const Lane& lane);

/// Values, bands and annotations, inside `row`. The line of a bit or an analog lane is a LaneGraph.
void paintLane(QPainter& painter, const WaveGeometry& geometry, const Lane& lane, const QRect& row);
/// Names, readings and the status. The lane under the mouse gets a button that removes it.
void paintMargins(QPainter& painter, const WaveGeometry& geometry, const WaveScene& scene, std::optional<int> hovered);
/// The trigger, the present, the marker and the cursors.
void paintMarkers(QPainter& painter, const WaveGeometry& geometry, const WaveScene& scene);

/// The parts of the ruler that flags and the status cover.
QRegion takenOnRuler(const WaveGeometry& geometry, const WaveScene& scene);
/// The time between two cursors, and its frequency.
QString cursorText(const std::array<SimTime, 2>& cursors);

} // namespace swordsim
