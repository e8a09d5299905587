#pragma once

#include "ui/panes/analyzer/WaveScene.h"

#include <QRect>

namespace swordsim {

/// Where things are in the plot: the ruler on top, and below it names, waveforms and readings side by side.
struct WaveGeometry {
    static int rulerHeight();
    /// The part of a row that its waveform takes.
    static QRect waveBox(const QRect& row);
    /// The size at which every lane of a scene is in view, whole, with waveforms of this width.
    static QSize sizeForAll(const WaveScene& scene, int waveWidth);

    QSize size;
    QRect waves;
    TimeWindow window;
    int firstLane = 0;
    int lastFirstLane = 0;   ///< The furthest that it can be scrolled.
    std::vector<QRect> rows; ///< Across `waves`, for the lanes in view.

    /// Shows `firstLane` at the top, or scrolls less if that would leave room below.
    static WaveGeometry of(const WaveScene& scene, QSize size, int firstLane);

    /// Kept within `waves`: a picture saved as SVG is not clipped.
    int x(SimTime time) const;
    double share(double x) const { return (x - waves.left()) / waves.width(); }
    SimTime timeAt(double x) const { return window.from + scaled(window.span(), share(x)); }
    std::optional<int> laneAt(int y) const;
    QRect nameCell(const QRect& row) const { return {0, row.top(), waves.left(), row.height()}; }
    QRect readingCell(const QRect& row) const;
    QRect removeButton(const QRect& row) const;
};

} // namespace swordsim
