#include "ui/lessons/Marks.h"

#include "ui/common/Theme.h"

#include <QEvent>
#include <QPainter>

namespace swordsim {

Marks::Marks(QWidget* host) : QWidget(host) {
    setAttribute(Qt::WA_TransparentForMouseEvents);
    host->installEventFilter(this);
    hide();
}

void Marks::mark(std::function<QList<QRect>()> places) {
    places_ = std::move(places);
    setGeometry(parentWidget()->rect());
    setVisible(places_ != nullptr);
    raise();
    update();
}

bool Marks::eventFilter(QObject* /*host*/, QEvent* event) {
    if (event->type() == QEvent::Resize)
        setGeometry(parentWidget()->rect());
    return false;
}

void Marks::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    if (clear_)
        painter.setClipRegion(QRegion(rect()) - clear_());
    const QList<QRect> places = places_();
    // The rim shows on whatever has the ring's own colour.
    for (const QPen& pen : {QPen(Qt::black, 5), QPen(theme().marker, 3)}) {
        painter.setPen(pen);
        for (const QRect& place : places)
            painter.drawRoundedRect(place, 4, 4);
    }
}

} // namespace swordsim
