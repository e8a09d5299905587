#include "ui/panes/analyzer/PlotKeys.h"

#include <QCoreApplication>
#include <QKeyEvent>

namespace swordsim {

PlotKeys::PlotKeys(WavePlot& plot, Instrument& instrument) : QObject(&plot), plot_(plot), instrument_(instrument) {
    plot.installEventFilter(this);
}

bool PlotKeys::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::FocusIn)
        plot_.setHovered(lane_);
    else if (event->type() == QEvent::FocusOut)
        plot_.setHovered(std::nullopt);
    return event->type() == QEvent::KeyPress && press(*static_cast<QKeyEvent*>(event));
}

bool PlotKeys::press(const QKeyEvent& key) {
    const int direction = key.key() == Qt::Key_Left || key.key() == Qt::Key_Up ? -1 : 1;
    const TimeWindow window = instrument_.timebase().window();
    const SimTime shift = window.span() / 10 * direction;
    switch (key.key()) {
    case Qt::Key_Left:
    case Qt::Key_Right:
        if (key.modifiers() & (Qt::ShiftModifier | Qt::ControlModifier))
            moveCursor(key.modifiers() & Qt::ControlModifier ? 1 : 0, direction);
        else
            instrument_.show({window.from + shift, window.to + shift});
        return true;
    case Qt::Key_Up:
    case Qt::Key_Down:
        chooseLane(lane_ + direction);
        return true;
    case Qt::Key_PageUp:
    case Qt::Key_PageDown:
        goToChange(key.key() == Qt::Key_PageUp ? -1 : 1);
        return true;
    case Qt::Key_Home:
        instrument_.showAll();
        return true;
    case Qt::Key_Plus:
    case Qt::Key_Equal:
    case Qt::Key_Minus:
        instrument_.zoom(key.key() == Qt::Key_Minus ? 2 : 0.5, 0.5);
        return true;
    case Qt::Key_End:
        instrument_.followPresent();
        return true;
    case Qt::Key_Return:
    case Qt::Key_Space:
        showMenu();
        return true;
    default:
        return false;
    }
}

void PlotKeys::chooseLane(int lane) {
    const WaveGeometry& places = plot_.places();
    lane_ = std::max(std::min(lane, static_cast<int>(plot_.scene().lanes.size()) - 1), 0);
    const int lastInView = places.firstLane + static_cast<int>(places.rows.size()) - 1;
    emit scrollRequested(lane_ < places.firstLane ? lane_ - places.firstLane : std::max(lane_ - lastInView, 0));
    plot_.setHovered(lane_);
}

void PlotKeys::moveCursor(int which, int direction) {
    if (!instrument_.cursors())
        instrument_.showCursors(true);
    const auto cursors = instrument_.cursors();
    if (!cursors)
        return;
    // To the chosen channel's next edge, if that is nearer than a step.
    const SimTime from = (*cursors)[which];
    SimTime reach = instrument_.timebase().window().span() / 20;
    if (const std::vector<Lane>& lanes = plot_.scene().lanes; lane_ < std::ssize(lanes))
        for (const Run& run : lanes[lane_].runs)
            if (const SimTime ahead = (run.when.from - from) * direction; ahead > SimTime(0))
                reach = std::min(reach, ahead);
    instrument_.moveCursor(which, from + reach * direction);
}

void PlotKeys::goToChange(int direction) {
    const std::vector<Lane>& lanes = plot_.scene().lanes;
    if (lane_ < std::ssize(lanes) && !lanes[lane_].channel->decoder)
        instrument_.goToChange(lanes[lane_].channel->source, direction);
}

void PlotKeys::showMenu() {
    const WaveGeometry& places = plot_.places();
    const int row = lane_ - places.firstLane;
    const QPoint at = row >= 0 && row < std::ssize(places.rows) ? places.rows[row].center() : QPoint();
    QContextMenuEvent request(QContextMenuEvent::Keyboard, at, plot_.mapToGlobal(at));
    QCoreApplication::sendEvent(&plot_, &request);
}

} // namespace swordsim
