#include "ui/window/TimelineBar.h"

#include "core/files/Script.h"
#include "ui/common/Theme.h"
#include "ui/state/Wording.h"

#include <QHelpEvent>
#include <QPainter>
#include <QToolTip>

namespace swordsim {
namespace {

constexpr double snapPixels = 4;
constexpr int markPitch = 2;

/// The indices of the changes after `from` and up to `to`. The first sample does not count as a change.
std::pair<std::size_t, std::size_t> changesBetween(const Trace& trace, SimTime from, SimTime to) {
    return {std::max<std::size_t>(1, trace.countUpTo(from)), trace.countUpTo(to)};
}

} // namespace

TimelineBar::TimelineBar(Workbench& workbench) : Pane(workbench, tablePace) {
    setAccessibleName(tr("Timeline"));
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    setFocusPolicy(Qt::TabFocus);
    setCursor(Qt::PointingHandCursor);
}

void TimelineBar::showMarks(const QString& label, const std::vector<SimTime>& moments) {
    markedLabel_ = label;
    marked_ = moments;
    update();
}

void TimelineBar::load(const Design&) {
    view_.reset();
    marked_.clear();
}

void TimelineBar::refresh(const View&) {
    view_ = workbench().view();
    const QString length = view_->history.begin() == SimTime(0) ? tr("The history has all %1 since power-on.")
                                                                : tr("The history has the last %1.");
    if (const QString description = length.arg(lengthText()); description != accessibleDescription())
        setAccessibleDescription(description);
    update();
}

void TimelineBar::step(int count) {
    using enum command::Step::Unit;
    if (const DesignPtr& design = workbench().design())
        workbench().send(command::Step{design->board().uses(PartSpec::Kind::Vga) ? Frame : Clock, count});
}

QString TimelineBar::lengthText() const {
    const double length = seconds(view_->history.end() - view_->history.begin());
    if (length < 1)
        return tr("%1 ms").arg(qFloor(length * 1000));
    if (length < 120)
        return tr("%1 s").arg(qFloor(length));
    return length < 7200 ? tr("%1 min").arg(qFloor(length / 60)) : tr("%1 h").arg(qFloor(length / 3600));
}

int TimelineBar::lengthWidth() const {
    return fontMetrics().horizontalAdvance(tr("%1 min").arg(100));
}

QRectF TimelineBar::track() const {
    return {14, height() / 2.0 - 2, width() - 28.0 - lengthWidth(), 4};
}

double TimelineBar::xOf(SimTime time) const {
    const History& history = view_->history;
    const double span = std::max(seconds(history.end() - history.begin()), 1e-12);
    return track().left() + track().width() * seconds(time - history.begin()) / span;
}

SimTime TimelineBar::timeAt(double x) const {
    const History& history = view_->history;
    const double part = std::clamp((x - track().left()) / track().width(), 0.0, 1.0);
    return history.begin() + fromSeconds(part * seconds(history.end() - history.begin()));
}

std::span<const Event> TimelineBar::inputsBetween(SimTime from, SimTime to) const {
    const EventList& events = view_->history.events();
    return {std::ranges::lower_bound(events, from, {}, &Event::when),
            std::ranges::upper_bound(events, to, {}, &Event::when)};
}

std::optional<SimTime> TimelineBar::firstMarkedBetween(SimTime from, SimTime to) const {
    const auto first = std::ranges::lower_bound(marked_, from);
    return first != marked_.end() && *first <= to ? std::optional(*first) : std::nullopt;
}

std::optional<TimelineBar::Mark> TimelineBar::markNear(QPointF position) const {
    const SimTime from = timeAt(position.x() - snapPixels);
    const SimTime to = timeAt(position.x() + snapPixels);
    if (position.y() < track().top() - 2) {
        if (const std::span<const Event> inputs = inputsBetween(from, to); !inputs.empty())
            return Mark{inputs.front().when, actionText(inputs.front().action)};
    } else if (position.y() > track().bottom() + 2) {
        for (std::size_t machine = 0; machine < view_->machines.size(); ++machine) {
            const Trace& trace = view_->machines[machine];
            const StateMachine& described = view_->design->stateMachines()[machine];
            if (const auto [first, last] = changesBetween(trace, from, to); first < last)
                return Mark{trace[first].time, tr("%1: %2").arg(labelText(described.title, described.isWritten),
                                                                qt(described.nameOf(trace[first].value)))};
        }
    }
    if (const std::optional<SimTime> change = firstMarkedBetween(from, to))
        return Mark{*change, tr("%1 changed").arg(markedLabel_)};
    return {};
}

bool TimelineBar::event(QEvent* event) {
    if (event->type() != QEvent::ToolTip || !view_)
        return Pane::event(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    const Mark mark =
        markNear(help->pos())
            .value_or(Mark{timeAt(help->x()),
                           tr("Drag to go back in time. Inputs are marked above, changes of state below.") + "\n" +
                               accessibleDescription()});
    QToolTip::showText(help->globalPos(), plainTip(momentText(mark.when, 3) + "\n" + mark.text), this);
    return true;
}

void TimelineBar::mousePressEvent(QMouseEvent* event) {
    if (!view_ || event->button() != Qt::LeftButton)
        return;
    const std::optional<Mark> mark = markNear(event->position());
    workbench().send(command::Seek{mark ? mark->when : timeAt(event->position().x())});
}

void TimelineBar::mouseMoveEvent(QMouseEvent* event) {
    if (view_ && event->buttons() & Qt::LeftButton)
        workbench().send(command::Seek{timeAt(event->position().x())});
}

void TimelineBar::keyPressEvent(QKeyEvent* event) {
    const ViewPtr view = workbench().view();
    if (!view)
        return event->ignore();
    const auto seek = [&](SimTime time) {
        workbench().send(command::Seek{std::clamp(time, view->history.begin(), view->history.end())});
    };
    switch (event->key()) {
    case Qt::Key_Left:
        return step(-1);
    case Qt::Key_Right:
        return step(1);
    case Qt::Key_Down:
        return seek(view->now - std::chrono::seconds(1));
    case Qt::Key_Up:
        return seek(view->now + std::chrono::seconds(1));
    case Qt::Key_Home:
        return seek(view->history.begin());
    case Qt::Key_End:
        return seek(view->history.end());
    default:
        event->ignore();
    }
}

void TimelineBar::wheelEvent(QWheelEvent* event) {
    wheelRest_ += event->angleDelta().y();
    if (const int notches = wheelRest_ / QWheelEvent::DefaultDeltasPerStep; notches != 0)
        step(notches);
    wheelRest_ %= QWheelEvent::DefaultDeltasPerStep;
}

void TimelineBar::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    const QRectF bar = track();
    painter.fillRect(bar, theme().border);
    if (!view_)
        return;
    painter.setPen(theme().dimText);
    painter.drawText(rect().adjusted(width() - lengthWidth() - 2, 0, 0, 0), Qt::AlignVCenter, lengthText());
    const double now = xOf(view_->now);
    painter.fillRect(QRectF(bar.topLeft(), QPointF(now, bar.bottom())), theme().accent);

    // The marks are painted column by column, so the cost does not grow with the number of marks.
    for (int x = qFloor(bar.left()); x < bar.right(); x += markPitch) {
        const SimTime from = timeAt(x);
        const SimTime to = timeAt(x + markPitch);
        if (!inputsBetween(from, to).empty())
            painter.fillRect(QRectF(x, bar.top() - 10, markPitch, 7), theme().changed);
        if (firstMarkedBetween(from, to))
            painter.fillRect(QRectF(x, bar.top() - 3, markPitch, bar.height() + 6), theme().text);
        const auto changesHere = [&](const Trace& trace) {
            const auto [first, last] = changesBetween(trace, from, to);
            return first < last;
        };
        if (std::ranges::any_of(view_->machines, changesHere))
            painter.fillRect(QRectF(x, bar.bottom() + 3, markPitch, 7), theme().good);
    }
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(theme().window, 2));
    painter.setBrush(theme().text);
    painter.drawEllipse(QPointF(now, bar.center().y()), 7, 7);
}

} // namespace swordsim
