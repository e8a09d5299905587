#include "ui/common/HeldButton.h"

#include <QGuiApplication>
#include <QTimer>

namespace swordsim {

void releaseWithTheMouse(QAbstractButton& button) {
    const auto mouseIsDown = [] { return QGuiApplication::mouseButtons().testFlag(Qt::LeftButton); };
    auto* watch = new QTimer(&button);
    QObject::connect(&button, &QAbstractButton::pressed, watch, [=] {
        if (mouseIsDown())
            watch->start(40);
    });
    QObject::connect(watch, &QTimer::timeout, &button, [=, &button] {
        if (mouseIsDown())
            return;
        watch->stop();
        if (button.isDown()) {
            button.setDown(false);
            emit button.released();
        }
    });
}

} // namespace swordsim
