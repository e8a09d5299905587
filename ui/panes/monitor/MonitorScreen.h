#pragma once

#include "core/engine/View.h"

#include <QCoreApplication>
#include <QPainter>

namespace swordsim {

/// What the monitor shows of one view, laid out in a rectangle.
class MonitorScreen {
    Q_DECLARE_TR_FUNCTIONS(swordsim::MonitorScreen)

public:
    /// With `wholeRaster`, the porches and sync pulses are shown beside the picture. Without it, the part `zoom` of
    /// the picture fills the room while the design is paused or in slow motion. A player needs the whole picture.
    MonitorScreen(const View& view, const QRect& room, bool wholeRaster, QString whyNoSignal = {},
                  const QRect& zoom = {});

    void paint(QPainter& painter) const;
    /// Where pixels of the picture are on the widget.
    QRectF place(const QRectF& pixels) const;
    /// The part of the picture that is shown, in its pixels.
    QRect shownPixels() const { return shown_; }
    /// The pixel at a position of the widget. It is empty outside the picture, and if there is no picture.
    std::optional<QPoint> pixelAt(QPointF position) const;
    /// The frame whose pixel is shown at this place: the new frame where the beam has passed, and the old frame
    /// elsewhere. It may be null.
    const Frame* frameShowing(QPoint pixel) const;

private:
    struct Band {
        QRect pixels;
        QString label;
    };

    /// The three columns beside the picture, and then the three rows below it.
    std::vector<Band> blankingBands() const;
    int widthOfLegend() const;
    /// Whether the beam has begun a new frame, which then covers the top of the old one.
    bool hasNewLines() const;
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
    QRect shown_{0, 0, 640, 480};
    QRect glass_; ///< The picture, and the blanking if that is shown.
    QRect picture_;
};

} // namespace swordsim
