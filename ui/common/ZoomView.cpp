#include "ui/common/ZoomView.h"

#include "ui/common/Style.h"

#include <QWheelEvent>

#include <cmath>

namespace swordsim {
namespace {

constexpr double zoomStep = 1.25;
constexpr double largestZoom = 6;

} // namespace

ZoomView::ZoomView() {
    setScene(new QGraphicsScene(this));
    setFrameShape(QFrame::NoFrame);
    setRenderHint(QPainter::Antialiasing);
    setDragMode(ScrollHandDrag);
    setFocusPolicy(Qt::TabFocus);
    onRestyle(this, [this] {
        if (fits_)
            fit();
        viewport()->update();
    });
}

void ZoomView::setDrawingSize(const QSizeF& size, double largestFit) {
    largestFit_ = largestFit;
    setSceneRect(QRectF({}, size.expandedTo({1, 1})));
    fit();
}

double ZoomView::fittingScale() const {
    const QSizeF room = QSizeF(size() - QSize(8, 8)).expandedTo({1, 1});
    const QRectF drawing = sceneRect();
    return std::min(
        {room.width() / drawing.width(), room.height() / drawing.height(), largestFit_ * theme().look.scale});
}

void ZoomView::fit() {
    fits_ = true;
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setTransform(QTransform::fromScale(fittingScale(), fittingScale()));
    viewport()->update();
}

void ZoomView::zoomBy(double factor) {
    const double wanted = std::min(transform().m11() * factor, largestZoom);
    if (wanted <= fittingScale())
        return fit();
    fits_ = false;
    setHorizontalScrollBarPolicy(Qt::ScrollBarAsNeeded);
    setVerticalScrollBarPolicy(Qt::ScrollBarAsNeeded);
    scale(wanted / transform().m11(), wanted / transform().m11());
}

void ZoomView::drawBackground(QPainter* painter, const QRectF& exposed) {
    painter->fillRect(exposed, theme().screen);
    paintDrawing(*painter, exposed);
}

void ZoomView::resizeEvent(QResizeEvent* event) {
    QGraphicsView::resizeEvent(event);
    if (fits_)
        fit();
}

void ZoomView::wheelEvent(QWheelEvent* event) {
    // The point of the drawing that is under the pointer stays there while the zoom changes.
    const QPoint pointer = event->position().toPoint();
    const QPointF anchor = mapToScene(pointer);
    zoomBy(std::pow(zoomStep, event->angleDelta().y() / 120.0));
    centerOn(anchor + QPointF(viewport()->rect().center() - pointer) / transform().m11());
}

void ZoomView::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Plus || event->key() == Qt::Key_Equal)
        zoomBy(zoomStep);
    else if (event->key() == Qt::Key_Minus)
        zoomBy(1 / zoomStep);
    else if (event->key() == Qt::Key_Home)
        fit();
    else
        QGraphicsView::keyPressEvent(event);
}

} // namespace swordsim
