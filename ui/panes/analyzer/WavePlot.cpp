#include "ui/panes/analyzer/WavePlot.h"

#include "core/capture/Units.h"
#include "ui/common/Theme.h"
#include "ui/panes/analyzer/WavePainting.h"
#include "ui/state/Wording.h"

#include <QSvgGenerator>
#include <qcustomplot.h>

namespace swordsim {
namespace {

/// The waveforms are already at screen resolution, so they are painted as they are, and not copied into graphs.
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

/// Steps of 1, 2 or 5 times a power of ten, with room for their labels.
QMap<double, QString> ticksOf(const WaveGeometry& geometry, SimTime zero) {
    const int labelWidth = px(70);
    const SimTime least = geometry.window.span() / std::max(geometry.waves.width() / labelWidth, 1);
    SimTime decade(1);
    while (decade * 5 < least)
        decade *= 10;
    const SimTime step = decade >= least ? decade : decade * 2 >= least ? decade * 2 : decade * 5;
    QMap<double, QString> ticks;
    for (SimTime tick = (geometry.window.from - zero) / step * step; zero + tick <= geometry.window.to; tick += step) {
        const int x = geometry.x(zero + tick);
        const bool hasRoom = x > geometry.waves.left() && x < geometry.waves.right() - labelWidth / 4;
        ticks[static_cast<double>(tick.count())] = hasRoom ? qt(timeText(tick, 5)) : QString();
    }
    return ticks;
}

} // namespace

WavePlot::WavePlot(QWidget* parent) : QWidget(parent), plot_(new QCustomPlot(this)) {
    setAccessibleName(tr("Waveforms"));
    setMouseTracking(true);
    setFocusPolicy(Qt::TabFocus);
    setMinimumSize(240, WaveGeometry::rulerHeight() + 44);
    plot_->setAttribute(Qt::WA_TransparentForMouseEvents);
    plot_->setFocusPolicy(Qt::NoFocus);
    plot_->setNotAntialiasedElements(QCP::aeAll);
    plot_->layer("overlay")->setMode(QCPLayer::lmLogical); // A buffer of its own would double the work.
    plot_->axisRect()->setAutoMargins(QCP::msNone);
    plot_->xAxis->setVisible(false);
    plot_->yAxis->setVisible(false);

    QCPAxis* ruler = plot_->xAxis2;
    ruler->setVisible(true);
    ruler->grid()->setVisible(true);
    ruler->grid()->setZeroLinePen(Qt::NoPen);
    ruler->setTickLength(0, 2);
    ruler->setTickLabelPadding(0);
    ruler->setSubTicks(false);
    ruler->setTicker(QSharedPointer<QCPAxisTickerText>::create());

    new Painted(plot_, "main", [this](QPainter& painter) {
        for (int index = geometry_.firstLane; const QRect& row : geometry_.rows)
            paintLane(painter, geometry_, scene_.lanes[index++], row);
    });
    new Painted(plot_, "overlay", [this](QPainter& painter) {
        paintMargins(painter, geometry_, scene_, hovered_);
        paintMarkers(painter, geometry_, scene_);
    });
    scene_.window.to = std::chrono::milliseconds(1);
    arrange(0);
}

void WavePlot::showScene(WaveScene scene, int firstLane) {
    scene_ = std::move(scene);
    arrange(firstLane);
    plot_->replot(QCustomPlot::rpQueuedRefresh);
}

void WavePlot::setHovered(std::optional<int> lane) {
    if (std::exchange(hovered_, lane) != lane)
        plot_->replot(QCustomPlot::rpQueuedReplot);
}

void WavePlot::arrange(int firstLane) {
    geometry_ = WaveGeometry::of(scene_, size(), firstLane);
    const QRect& waves = geometry_.waves;
    plot_->setBackground(theme().pane);
    plot_->axisRect()->setBackground(theme().screen);
    plot_->axisRect()->setMargins({waves.left(), waves.top(), width() - waves.left() - waves.width(), 0});

    QCPAxis* ruler = plot_->xAxis2;
    ruler->setTickLabelFont(theme().smallFont);
    ruler->setTickLabelColor(theme().dimText);
    ruler->setBasePen({theme().border, 0});
    ruler->setTickPen({theme().dimText, 0});
    ruler->grid()->setPen({theme().grid, 0});
    ruler->setRange(static_cast<double>((scene_.window.from - scene_.zero).count()),
                    static_cast<double>((scene_.window.to - scene_.zero).count()));
    ruler->ticker().staticCast<QCPAxisTickerText>()->setTicks(ticksOf(geometry_, scene_.zero));
}

void WavePlot::resizeEvent(QResizeEvent* /*event*/) {
    arrange(geometry_.firstLane);
    plot_->setGeometry(rect());
    emit resized();
}

QImage WavePlot::picture(double scale) {
    return plot_->toPixmap(width(), height(), scale).toImage();
}

QByteArray WavePlot::svg() {
    QBuffer buffer;
    QSvgGenerator generator;
    generator.setOutputDevice(&buffer);
    generator.setSize(size());
    generator.setViewBox(rect());
    generator.setTitle("swordsim");
    generator.setDescription("");
    QCPPainter painter(&generator);
    painter.setMode(QCPPainter::pmVectorized);
    plot_->toPainter(&painter, width(), height());
    painter.end();
    return buffer.data();
}

} // namespace swordsim
