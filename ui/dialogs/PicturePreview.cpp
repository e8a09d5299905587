#include "ui/dialogs/PicturePreview.h"

#include "ui/common/Theme.h"

#include <QPainter>

#include <cmath>

namespace swordsim {

PicturePreview::PicturePreview(QString hint, QWidget* parent) : QWidget(parent), hint_(std::move(hint)) {
    setMinimumSize(320, 240);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

void PicturePreview::setImage(const QImage& image) {
    image_ = image;
    update();
}

void PicturePreview::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.fillRect(rect(), theme().screen);
    const QRect room = rect().adjusted(10, 10, -10, -10);
    if (image_.isNull()) {
        painter.setPen(theme().dimText);
        painter.drawText(room, Qt::AlignCenter | Qt::TextWordWrap, hint_);
        return;
    }
    const double fit = std::min(double(room.width()) / image_.width(), double(room.height()) / image_.height());
    QRect place(QPoint(), (image_.size() * (fit < 1 ? fit : std::floor(fit))).expandedTo({1, 1}));
    place.moveCenter(room.center());
    painter.setRenderHint(QPainter::SmoothPixmapTransform, fit < 1);
    painter.drawImage(place, image_);
    painter.setPen(theme().border);
    painter.drawRect(place.adjusted(-1, -1, 0, 0));
}

} // namespace swordsim
