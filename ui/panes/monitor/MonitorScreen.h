#pragma once

#include "core/engine/View.h"

#include <QCoreApplication>
#include <QPainter>

namespace swordsim {

/// What the monitor shows of one view, laid out in a rectangle.
class MonitorScreen {
    Q_DECLARE_TR_FUNCTIONS(swordsim::MonitorScreen)

public:
    /// With `wholeRaster`, the porches and sync pulses are shown beside the picture.
    MonitorScreen(const View& view, const QRect& room, bool wholeRaster, QString whyNoSignal = {});

    void paint(QPainter& painter) const;
    /// Where pixels of the picture are on the widget.
    QRectF place(const QRectF& pixels) const;
    /// The pixel at a position of the widget. It is empty outside the picture, and if there is no picture.
    std::optional<QPoint> pixelAt(QPointF position) const;
    /// The frame whose pixel is shown at this place: the new frame where the beam has passed, and the old frame
    /// elsewhere. It may be null.
    const Frame* frameShowing(QPoint pixel) const;

private:
    bool showsBeam() const;
    void paintPicture(QPainter& painter) const;
    void paintBlanking(QPainter& painter) const;
    void paintBeam(QPainter& painter, Beam beam) const;
    void paintMessage(QPainter& painter) const;

    const View& view_;
    QRect room_;
    QString whyNoSignal_;
    bool hasPicture_;
    bool wholeRaster_;
    QSize pixels_{640, 480};
    QRect glass_; ///< The picture, and the blanking if that is shown.
    QRect picture_;
};

} // namespace swordsim
