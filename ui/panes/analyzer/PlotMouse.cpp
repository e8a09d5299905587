#include "ui/panes/analyzer/PlotMouse.h"

#include "ui/panes/analyzer/AnalyzerMenus.h"
#include "ui/state/Wording.h"

#include <QApplication>
#include <QMenu>
#include <QMouseEvent>
#include <QToolTip>

#include <cmath>

namespace swordsim {
namespace {

constexpr int grabReach = 6;
constexpr int snapReach = 12;
constexpr int notch = 120;
constexpr double zoomPerNotch = 1.5;

} // namespace

PlotMouse::PlotMouse(WavePlot& plot, Instrument& instrument) : QObject(&plot), plot_(plot), instrument_(instrument) {
    plot.installEventFilter(this);
    connect(&plot, &WavePlot::panned, this, [this](SimTime from) {
        instrument_.show({from, from + instrument_.timebase().window().span()});
    });
}

bool PlotMouse::eventFilter(QObject* /*watched*/, QEvent* event) {
    const auto* mouse = dynamic_cast<QMouseEvent*>(event);
    const bool isLeft = mouse && mouse->button() == Qt::LeftButton;
    const QEvent::Type type = event->type();
    const bool wasOnWaves = drag_ == Drag::Click || drag_ == Drag::Pan;
    if (isLeft && type == QEvent::MouseButtonDblClick && plot_.places().waves.contains(mouse->pos()))
        zoomToItemAt(mouse->pos());
    else if (isLeft && (type == QEvent::MouseButtonPress || type == QEvent::MouseButtonDblClick))
        press(mouse->pos());
    else if (isLeft && type == QEvent::MouseButtonRelease)
        release(mouse->pos());
    else if (mouse && type == QEvent::MouseMove && drag_ == Drag::None)
        hover(mouse->pos());
    else if (mouse && type == QEvent::MouseMove)
        drag(mouse->pos());
    else if (type == QEvent::Wheel)
        wheel(*static_cast<QWheelEvent*>(event));
    else if (type == QEvent::ContextMenu)
        showMenu(static_cast<QContextMenuEvent*>(event)->pos());
    else if (const auto* help = dynamic_cast<QHelpEvent*>(event))
        QToolTip::showText(help->globalPos(), toolTipAt(help->pos()), &plot_);
    else if (type == QEvent::Leave)
        plot_.setHovered(std::nullopt);
    else
        return false;
    const bool beginsPan = type == QEvent::MouseButtonPress && drag_ == Drag::Click;
    const bool continuesPan = type == QEvent::MouseMove && drag_ == Drag::Pan;
    const bool endsPan = type == QEvent::MouseButtonRelease && wasOnWaves;
    return !beginsPan && !continuesPan && !endsPan;
}

const Lane* PlotMouse::laneAt(QPoint point) const {
    const auto index = plot_.places().laneAt(point.y());
    const Lane* lane = index ? &plot_.scene().lanes[*index] : nullptr;
    // The plot may be one redraw behind the channels.
    return lane && lane->index < std::ssize(instrument_.channels()) ? lane : nullptr;
}

int PlotMouse::nearerCursor(int x) const {
    const auto cursors = plot_.scene().cursors;
    const auto distance = [&](SimTime time) { return std::abs(plot_.places().x(time) - x); };
    return cursors && distance((*cursors)[1]) < distance((*cursors)[0]) ? 1 : 0;
}

SimTime PlotMouse::snapped(QPoint point) const {
    const WaveGeometry& places = plot_.places();
    const SimTime time = places.timeAt(std::clamp(point.x(), places.waves.left(), places.waves.right()));
    SimTime reach = places.window.span() / places.waves.width() * snapReach;
    const Lane* pointed = laneAt(point);
    SimTime best = time;
    for (const Lane& lane : plot_.scene().lanes) {
        // Off the signals, the edges of all of them count.
        if (pointed && pointed->kind != Lane::Kind::Decoded && pointed != &lane)
            continue;
        if (const auto edge = nearestEdge(lane.runs, time, reach)) {
            best = *edge;
            reach = std::chrono::abs(best - time);
        }
    }
    return best;
}

PlotMouse::Drag PlotMouse::dragAt(QPoint point) const {
    const WaveGeometry& places = plot_.places();
    if (point.x() < places.waves.left()) {
        if (!laneAt(point))
            return Drag::None;
        return point.x() >= places.removeButton({}).left() ? Drag::Remove : Drag::Name;
    }
    if (point.x() > places.waves.right())
        return Drag::None;
    const bool onRuler = point.y() < places.waves.top();
    const auto isNear = [&](SimTime time) {
        return std::abs(places.x(time) - point.x()) <= grabReach * (onRuler ? 3 : 1);
    };
    const WaveScene& scene = plot_.scene();
    if (scene.cursors && std::ranges::any_of(*scene.cursors, isNear))
        return Drag::Cursor;
    const std::optional<SimTime> present = scene.present ? scene.present : scene.marker;
    const bool onPresent = present && scene.window.contains(*present) && isNear(*present);
    return onRuler && onPresent ? Drag::Present : Drag::Click;
}

void PlotMouse::hover(QPoint point) {
    const Drag drag = dragAt(point);
    const bool onName = drag == Drag::Name || drag == Drag::Remove;
    plot_.setHovered(onName ? plot_.places().laneAt(point.y()) : std::nullopt);
    if (drag == Drag::Cursor || drag == Drag::Present)
        plot_.setCursor(Qt::SizeHorCursor);
    else
        plot_.setCursor(drag == Drag::Name ? Qt::OpenHandCursor : Qt::ArrowCursor);
}

void PlotMouse::press(QPoint point) {
    drag_ = dragAt(point);
    pressedAt_ = point;
    dragged_ = drag_ == Drag::Name || drag_ == Drag::Remove ? laneAt(point)->index : nearerCursor(point.x());
    if (drag_ == Drag::Name && !laneAt(point)->channel->decoder)
        instrument_.select(laneAt(point)->channel->source);
}

void PlotMouse::drag(QPoint point) {
    const WaveGeometry& places = plot_.places();
    if (drag_ == Drag::Click && (point - pressedAt_).manhattanLength() >= QApplication::startDragDistance()) {
        drag_ = Drag::Pan;
        plot_.setCursor(Qt::ClosedHandCursor);
    }
    if (drag_ == Drag::Cursor) {
        instrument_.moveCursor(dragged_, snapped(point));
    } else if (drag_ == Drag::Present) {
        instrument_.seek(snapped(point));
    } else if (const Lane* lane = laneAt(point); lane && drag_ == Drag::Name) {
        if (lane->index != dragged_ && dragged_ < std::ssize(instrument_.channels())) {
            instrument_.move(dragged_, lane->index);
            dragged_ = lane->index;
        }
        plot_.setHovered(places.laneAt(point.y()));
    }
}

void PlotMouse::release(QPoint point) {
    const Drag drag = std::exchange(drag_, Drag::None);
    if (drag == Drag::Click && instrument_.recording() && !instrument_.cursors())
        instrument_.seek(snapped(point));
    else if (drag == Drag::Click)
        instrument_.moveCursor(dragged_, snapped(point));
    else if (drag == Drag::Remove && dragAt(point) == Drag::Remove && laneAt(point)->index == dragged_)
        instrument_.remove(dragged_);
    hover(point);
}

void PlotMouse::wheel(const QWheelEvent& event) {
    const WaveGeometry& places = plot_.places();
    const double share = places.share(event.position().x());
    const QPoint turn = event.angleDelta();
    if (share < 0 || share > 1) {
        wheelRest_ -= turn.y();
        emit scrollRequested(wheelRest_ / notch);
        wheelRest_ %= notch;
    } else if (const bool isSideways = std::abs(turn.x()) > std::abs(turn.y());
               isSideways || event.modifiers().testFlag(Qt::ShiftModifier)) {
        const TimeWindow window = instrument_.timebase().window();
        const SimTime shift = scaled(window.span(), -0.1 * (isSideways ? turn.x() : turn.y()) / notch);
        instrument_.show({window.from + shift, window.to + shift});
    } else {
        instrument_.zoom(std::pow(zoomPerNotch, -std::clamp(1.0 * turn.y() / notch, -10.0, 10.0)), share);
    }
}

void PlotMouse::zoomToItemAt(QPoint point) {
    const Lane* lane = laneAt(point);
    if (!lane)
        return;
    std::vector<TimeWindow> items;
    for (const Annotation& annotation : lane->annotations)
        items.push_back(annotation.when);
    for (const Run& run : lane->runs)
        items.push_back(run.when);
    const WaveGeometry& places = plot_.places();
    std::erase_if(items, [&](TimeWindow item) {
        return item.empty() || point.x() < places.x(item.from) - grabReach || point.x() > places.x(item.to) + grabReach;
    });
    if (items.empty())
        return;
    const TimeWindow item = std::ranges::min(items, {}, &TimeWindow::span);
    if (item.span() < places.window.span() / 2) {
        instrument_.show({item.from - item.span() / 4, item.to + item.span() / 4});
    } else {
        instrument_.hold();
        instrument_.zoom(0.1, places.share(point.x()));
    }
}

void PlotMouse::showMenu(QPoint point) {
    drag_ = Drag::None; // The menu takes the release of a button that is still held.
    const Lane* lane = laneAt(point);
    auto* menu = new QMenu(&plot_);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    if (plot_.places().waves.contains(point)) {
        menu->addAction(tr("Go to this moment"), this, [this, time = snapped(point)] { instrument_.seek(time); });
        menu->addSeparator();
    }
    if (lane) {
        fillChannelMenu(*menu, instrument_, lane->index);
    } else {
        addTimeChoice(*menu, instrument_);
        menu->addSeparator();
        fillAddMenu(*menu, instrument_);
    }
    menu->popup(plot_.mapToGlobal(point));
}

QString PlotMouse::toolTipAt(QPoint point) const {
    const Lane* lane = laneAt(point);
    if (!lane)
        return {};
    const WaveGeometry& places = plot_.places();
    const SimTime time = places.timeAt(point.x());
    QString text;
    if (point.x() < places.waves.left())
        text = dragAt(point) == Drag::Remove
                   ? tr("Remove")
                   : tr("%1\nDrag to reorder, or right-click for more").arg(lane->channel->label);
    else if (point.x() > places.waves.right())
        text = lane->kind == Lane::Kind::Bit && !instrument_.recording() && !instrument_.cursors()
                   ? tr("Frequency, and the share of the time that it is high")
                   : lane->reading;
    else if (std::ranges::any_of(lane->unknown, [&](TimeWindow window) { return window.contains(time); }))
        text = tr("Not replayed yet. Pause or zoom in to see it");
    for (const Annotation& annotation : lane->annotations) {
        if (annotation.when.contains(time))
            text = qt(annotation.texts.front());
    }
    for (const Run& run : lane->runs) {
        if (run.when.contains(time) && (run.busy() || lane->kind != Lane::Kind::Bit))
            text = run.busy() ? tr("Too fast for this scale: zoom in") : lane->channel->text(run.low);
    }
    return text.isEmpty() ? text : plainTip(text);
}

} // namespace swordsim
