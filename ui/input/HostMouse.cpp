#include "ui/input/HostMouse.h"

#include "ui/panes/monitor/MonitorScreen.h"

namespace swordsim {

HostMouse::HostMouse(Workbench& workbench, QWidget* monitor)
    : QObject(monitor), workbench_(workbench), monitor_(monitor) {
    gather_.setSingleShot(true);
    gather_.setInterval(20);
    connect(&gather_, &QTimer::timeout, this, &HostMouse::send);
    monitor->installEventFilter(this);
    // The design's buttons must follow the real ones. They can differ after a pause or at the end of a replay.
    connect(&workbench, &Workbench::viewChanged, this, [this](const ViewPtr& view) {
        if (view->board.mouseButtons != buttons_ && view->now >= view->history.end() && !gather_.isActive())
            gather_.start();
    });
}

bool HostMouse::drivesDesign() const {
    const ViewPtr& view = workbench_.view();
    return view && view->running && view->board.mouseReports;
}

bool HostMouse::eventFilter(QObject* /*receiver*/, QEvent* event) {
    switch (event->type()) {
    case QEvent::MouseMove:
    case QEvent::MouseButtonPress:
    case QEvent::MouseButtonDblClick:
    case QEvent::MouseButtonRelease:
        follow(*static_cast<QMouseEvent*>(event));
        return false;
    case QEvent::Leave:
        pointer_.reset();
        return false;
    case QEvent::ContextMenu:
        return drivesDesign();
    default:
        return false;
    }
}

void HostMouse::follow(const QMouseEvent& event) {
    const QPointF before = std::exchange(pointer_, event.position()).value_or(event.position());
    const std::uint8_t buttons = (event.buttons() & (Qt::LeftButton | Qt::RightButton | Qt::MiddleButton)).toInt();
    // Input during a replay replaces the rest of the history. A click may do that, but a mere movement must not.
    const ViewPtr& view = workbench_.view();
    const bool isReplaying = view && view->now < view->history.end();
    if (!drivesDesign() || (isReplaying && buttons == buttons_)) {
        buttons_ = buttons;
        return;
    }
    const double scale = MonitorScreen(*view, monitor_->rect(), false).place({0, 0, 1, 1}).width();
    unsent_ += (event.position() - before) / std::max(scale, 0.1);
    if (std::exchange(buttons_, buttons) != buttons)
        send();
    else if (!gather_.isActive())
        gather_.start();
}

void HostMouse::send() {
    gather_.stop();
    const QPoint whole = unsent_.toPoint();
    unsent_ -= whole;
    if (drivesDesign())
        workbench_.act(
            MouseMove{static_cast<std::int16_t>(whole.x()), static_cast<std::int16_t>(-whole.y()), buttons_}.action());
}

} // namespace swordsim
