#pragma once

#include "ui/panes/analyzer/WaveGeometry.h"

class QCPGraph;
class QCustomPlot;

namespace swordsim {

/// Adds a graph for the line of one lane. It has a hidden value axis of its own, which puts it into its row.
QCPGraph* addLaneGraph(QCustomPlot& plot);
/// Shows a bit or an analog lane in `row`, with a gap for each band and for each value that is X or Z.
void fillLaneGraph(QCPGraph& graph, const WaveGeometry& geometry, const Lane& lane, const QRect& row);

} // namespace swordsim
