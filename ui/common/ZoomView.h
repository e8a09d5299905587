#pragma once

#include <QGraphicsView>

namespace swordsim {

/// Shows a drawing that the wheel zooms and a drag moves. It fits the drawing into itself until the user zooms.
class ZoomView : public QGraphicsView {
    Q_OBJECT

public:
    ZoomView();

    /// Fits a drawing of this size, but makes it no larger than `largestFit` times.
    void setDrawingSize(const QSizeF& size, double largestFit);
    void fit();
    void zoomBy(double factor);
    /// The point of the drawing under a point of the viewport.
    QPointF drawingAt(const QPoint& point) const { return mapToScene(point); }

protected:
    /// `exposed` is the part of the drawing that needs it.
    virtual void paintDrawing(QPainter& painter, const QRectF& exposed) = 0;

    void drawBackground(QPainter* painter, const QRectF& exposed) override;
    void resizeEvent(QResizeEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    double fittingScale() const;

    double largestFit_ = 1;
    bool fits_ = true;
};

} // namespace swordsim
