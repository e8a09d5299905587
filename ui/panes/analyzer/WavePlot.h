#pragma once

#include "ui/panes/analyzer/WaveGeometry.h"

#include <QWidget>

class QCustomPlot;

namespace swordsim {

/// Shows a scene in a QCustomPlot. Mouse events come to this widget, not to the plot inside it.
class WavePlot : public QWidget {
    Q_OBJECT

public:
    explicit WavePlot(QWidget* parent = nullptr);

    void showScene(WaveScene scene, int firstLane);
    const WaveScene& scene() const { return scene_; }
    const WaveGeometry& places() const { return geometry_; }
    void setHovered(std::optional<int> lane);

    /// As on the screen, with `scale` pixels to each of the window's.
    QImage picture(double scale);
    QByteArray svg();

signals:
    void resized();

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void arrange(int firstLane);

    QCustomPlot* plot_;
    WaveScene scene_;
    WaveGeometry geometry_;
    std::optional<int> hovered_;
};

} // namespace swordsim
