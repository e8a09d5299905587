#include "ui/lessons/PictureView.h"

#include <QPainter>

namespace swordsim {

void PictureView::showPicture(const QImage& picture) {
    picture_ = picture;
    update();
}

void PictureView::paintEvent(QPaintEvent*) {
    if (picture_.isNull())
        return;
    QRect place({}, picture_.size().scaled(size(), Qt::KeepAspectRatio));
    place.moveCenter(rect().center());
    QPainter painter(this);
    // Drawings with a transparent background are mostly made for paper.
    painter.fillRect(place, Qt::white);
    painter.drawImage(
        place, picture_.scaled(place.size() * devicePixelRatio(), Qt::IgnoreAspectRatio, Qt::SmoothTransformation));
}

} // namespace swordsim
