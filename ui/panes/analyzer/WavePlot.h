#pragma once

#include "ui/panes/analyzer/WaveGeometry.h"

#include <qcustomplot.h>

namespace swordsim {

/// Shows a scene. Its upper axis is the ruler, in picoseconds since the start of the run.
class WavePlot : public QCustomPlot {
    Q_OBJECT

public:
    explicit WavePlot(QWidget* parent = nullptr);

    void showScene(WaveScene scene, int firstLane);
    const WaveScene& scene() const { return scene_; }
    const WaveGeometry& places() const { return geometry_; }
    void setHovered(std::optional<int> lane);

    /// Saves every lane with its whole name, and without the marks of the live view, as the SVG or PNG that the path
    /// ends in. Throws Error.
    void savePicture(const QString& path) const;

    QSize minimumSizeHint() const override { return minimumSize(); }

signals:
    void resized();
    /// The user has dragged the waveforms, so that the window would start at `from`.
    void panned(swordsim::SimTime from);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void arrange(int firstLane);
    void arrangeRuler();
    void arrangeGraphs();

    WaveScene scene_;
    WaveGeometry geometry_;
    std::optional<int> hovered_;
};

} // namespace swordsim
