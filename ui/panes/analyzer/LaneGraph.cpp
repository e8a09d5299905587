#include "ui/panes/analyzer/LaneGraph.h"

#include "ui/common/Theme.h"
#include "ui/panes/analyzer/WavePainting.h"

#include <qcustomplot.h>

namespace swordsim {
namespace {

/// From 0 at the foot of the lane to 1 at its top.
double heightInLane(const Lane& lane, std::int64_t value) {
    if (lane.kind == Lane::Kind::Bit)
        return value != 0 ? 1 : 0;
    const auto low = static_cast<double>(lane.low);
    const double range = static_cast<double>(lane.high) - low;
    return range > 0 ? (static_cast<double>(value) - low) / range : 0.5;
}

QVector<QCPGraphData> pointsOf(const Lane& lane) {
    QVector<QCPGraphData> points;
    const auto add = [&](SimTime time, double height) { points.append({static_cast<double>(time.count()), height}); };
    for (const Run* before = nullptr; const Run& run : lane.runs) {
        const bool isBand = run.busy() && lane.kind == Lane::Kind::Bit;
        const bool hasLine = !isBand && lane.channel->levelOf(run.low) == RecordedWave::Level::Known;
        if (!hasLine || (before && before->when.to != run.when.from))
            add(run.when.from, qQNaN());
        if (hasLine) {
            add(run.when.from, heightInLane(lane, run.low));
            add(run.when.to, heightInLane(lane, run.high));
        }
        before = &run;
    }
    return points;
}

} // namespace

QCPGraph* addLaneGraph(QCustomPlot& plot) {
    QCPAxis* values = plot.axisRect()->addAxis(QCPAxis::atLeft);
    values->setVisible(false);
    values->setTicks(false);
    values->setTickLabels(false);
    QCPGraph* graph = plot.addGraph(plot.xAxis2, values);
    graph->setAdaptiveSampling(false); // The runs are already at the screen's resolution.
    graph->setSelectable(QCP::stNone);
    return graph;
}

void fillLaneGraph(QCPGraph& graph, const WaveGeometry& geometry, const Lane& lane, const QRect& row) {
    const QRect box = WaveGeometry::waveBox(row);
    const double height = std::max(box.height() - 2, 1);
    const double below = geometry.waves.bottom() - box.bottom();
    graph.valueAxis()->setRange(-below / height, (geometry.waves.height() - below) / height);
    graph.setPen(QPen(colourOf(lane), 2, Qt::SolidLine, Qt::SquareCap, Qt::MiterJoin));
    graph.setBrush(lane.kind == Lane::Kind::Bit ? QBrush(faded(colourOf(lane), 0.13)) : QBrush());
    graph.data()->set(pointsOf(lane), true);
}

} // namespace swordsim
