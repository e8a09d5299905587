#include "ui/panes/analyzer/WavePlot.h"

#include "core/capture/Units.h"
#include "ui/common/PictureExport.h"
#include "ui/common/Theme.h"
#include "ui/panes/analyzer/LaneGraph.h"
#include "ui/panes/analyzer/WavePainting.h"
#include "ui/state/Wording.h"

#include <QPicture>

namespace swordsim {
namespace {

/// A layer's content that is no graph.
class Painted : public QCPLayerable {
public:
    Painted(QCustomPlot* plot, const QString& layer, std::function<void(QPainter&)> paint)
        : QCPLayerable(plot, layer), paint_(std::move(paint)) {}

protected:
    void applyDefaultAntialiasingHint(QCPPainter* painter) const override { painter->setAntialiasing(false); }
    void draw(QCPPainter* painter) override { paint_(*painter); }

private:
    std::function<void(QPainter&)> paint_;
};

/// Empty for a moment before power-on, and where the label would be cut by a flag or by the status.
QString rulerLabel(const WavePlot& plot, SimTime time) {
    const SimTime zero = plot.scene().zero;
    if (time < SimTime(0) && zero == SimTime(0))
        return {};
    const QString label = qt(timeText(time - zero, 15));
    const int width = QFontMetrics(theme().smallFont).horizontalAdvance(label) + 4;
    const QRect box(plot.places().x(time) - width / 2, 0, width, WaveGeometry::rulerHeight());
    return takenOnRuler(plot.places(), plot.scene()).intersects(box) ? QString() : label;
}

/// QCustomPlot's own ticker for times ends at milliseconds, so this one labels the steps of its plain ticker.
class PicosecondTicker : public QCPAxisTicker {
public:
    explicit PicosecondTicker(const WavePlot& plot) : plot_(plot) {}

protected:
    double getTickStep(const QCPRange& range) override {
        const double least = std::max(range.size() / mTickCount, 1.0);
        double decade = 1;
        const double mantissa = getMantissa(least, &decade);
        for (const double step : {1, 2, 5})
            if (mantissa <= step)
                return decade * step;
        return decade * 10;
    }
    QString getTickLabel(double tick, const QLocale&, QChar, int) override {
        return rulerLabel(plot_, SimTime(std::llround(tick)));
    }

private:
    const WavePlot& plot_;
};

} // namespace

WavePlot::WavePlot(QWidget* parent) : QCustomPlot(parent) {
    setAccessibleName(tr("Waveforms"));
    setFocusPolicy(Qt::TabFocus);
    setMinimumSize(240, WaveGeometry::rulerHeight() + 44);
    setNotAntialiasedElements(QCP::aeAll);
    setPlottingHint(QCP::phFastPolylines);
    layer("overlay")->setMode(QCPLayer::lmLogical); // A buffer of its own would double the work.
    axisRect()->setAutoMargins(QCP::msNone);
    xAxis->setVisible(false);
    yAxis->setVisible(false);

    xAxis2->setVisible(true);
    xAxis2->grid()->setVisible(true);
    xAxis2->grid()->setZeroLinePen(Qt::NoPen);
    xAxis2->setTickLength(0, 2);
    xAxis2->setTickLabelPadding(0);
    xAxis2->setSubTicks(false);
    xAxis2->setTicker(QSharedPointer<PicosecondTicker>::create(*this));

    setInteractions(QCP::iRangeDrag);
    axisRect()->setRangeDrag(Qt::Horizontal);
    axisRect()->setRangeDragAxes(xAxis2, nullptr);
    connect(xAxis2, qOverload<const QCPRange&>(&QCPAxis::rangeChanged), this, [this](const QCPRange& range) {
        emit panned(SimTime(std::llround(range.lower)));
        // The ruler moves with the next scene, together with all that is painted beside the graphs.
        arrangeRuler();
    });

    new Painted(this, "axes", [this](QPainter& painter) {
        for (int index = geometry_.firstLane; const QRect& row : geometry_.rows)
            paintLane(painter, geometry_, scene_.lanes[index++], row);
    });
    new Painted(this, "overlay", [this](QPainter& painter) {
        paintMargins(painter, geometry_, scene_, hovered_);
        paintMarkers(painter, geometry_, scene_);
    });
    scene_.window.to = std::chrono::milliseconds(1);
    arrange(0);
}

void WavePlot::showScene(WaveScene scene, int firstLane) {
    scene_ = std::move(scene);
    arrange(firstLane);
    replot(rpQueuedRefresh);
}

void WavePlot::setHovered(std::optional<int> lane) {
    if (std::exchange(hovered_, lane) != lane)
        replot(rpQueuedReplot);
}

void WavePlot::arrange(int firstLane) {
    geometry_ = WaveGeometry::of(scene_, size(), firstLane);
    const QRect& waves = geometry_.waves;
    setBackground(theme().pane);
    axisRect()->setBackground(theme().screen);
    axisRect()->setMargins({waves.left(), waves.top(), width() - waves.left() - waves.width(), 0});
    arrangeRuler();
    arrangeGraphs();
}

void WavePlot::arrangeRuler() {
    const QSignalBlocker blocker(xAxis2);
    xAxis2->setTickLabelFont(theme().smallFont);
    xAxis2->setTickLabelColor(theme().dimText);
    xAxis2->setBasePen({theme().border, 0});
    xAxis2->setTickPen({theme().dimText, 0});
    xAxis2->grid()->setPen({theme().grid, 0});
    const TimeWindow window = scene_.window;
    xAxis2->setRange(static_cast<double>(window.from.count()), static_cast<double>(window.to.count()));

    // The further the window is from the ruler's zero, the more digits a label has.
    const double spansAway = std::abs(seconds(window.to - scene_.zero)) / seconds(window.span());
    const int extraDigits = static_cast<int>(std::log10(std::max(spansAway, 1.0)));
    xAxis2->ticker()->setTickCount(std::max(geometry_.waves.width() / px(70 + 7 * extraDigits), 1));
    xAxis2->ticker()->setTickOrigin(static_cast<double>(scene_.zero.count()));
}

void WavePlot::arrangeGraphs() {
    int used = 0;
    for (int index = geometry_.firstLane; const QRect& row : geometry_.rows) {
        const Lane& lane = scene_.lanes[index++];
        if (lane.kind != Lane::Kind::Bit && lane.kind != Lane::Kind::Analog)
            continue;
        fillLaneGraph(used < graphCount() ? *graph(used) : *addLaneGraph(*this), geometry_, lane, row);
        ++used;
    }
    for (int spare = used; spare < graphCount(); ++spare)
        graph(spare)->data()->clear();
}

void WavePlot::resizeEvent(QResizeEvent* event) {
    arrange(geometry_.firstLane);
    QCustomPlot::resizeEvent(event);
    emit resized();
}

void WavePlot::savePicture(const QString& path) const {
    WaveScene scene = scene_;
    scene.isForExport = true;
    scene.present.reset();
    scene.trigger.reset();
    scene.marker.reset();
    scene.selection.clear();
    scene.status = scene.zero == SimTime(0) ? QString() : tr("0 is %1").arg(qt(timeText(scene.zero, 9)));
    // A value at the present or at the marker would belong to no moment of the picture.
    for (Lane& lane : scene.lanes)
        if (lane.reading.startsWith("= "))
            lane.reading.clear();

    const QSize size = WaveGeometry::sizeForAll(scene, geometry_.waves.width());
    WavePlot whole;
    whole.resize(size);
    whole.showScene(std::move(scene), 0);
    QPicture picture;
    QCPPainter recorder(&picture);
    recorder.setMode(QCPPainter::pmVectorized);
    whole.toPainter(&recorder, size.width(), size.height());
    recorder.end();
    saveDrawing({.size = size, .paint = [&](QPainter& painter) { painter.drawPicture(0, 0, picture); }}, path);
}

} // namespace swordsim
