#include "ui/window/StatusLine.h"

#include "ui/common/Theme.h"
#include "ui/state/Wording.h"

namespace swordsim {
namespace {

constexpr double slowMotion = 0.05;

QString modeText(const MonitorStatus& monitor) {
    if (monitor.state == MonitorStatus::State::NoSignal || !monitor.mode)
        return StatusLine::tr("No signal");
    const QString mode =
        monitor.state == MonitorStatus::State::Locked
            ? QString("%1×%2").arg(monitor.mode->horizontal.visible).arg(monitor.mode->vertical.visible)
            : StatusLine::tr("Out of range");
    return StatusLine::tr("%1, %2 Hz").arg(mode).arg(monitor.vsHz, 0, 'f', 2);
}

/// True if the computer cannot simulate the design at anything like the speed that is asked for.
bool lagsBehind(const View& view) {
    return view.running && view.speed > 0 && view.speed < std::min(view.wantedSpeed, 1.0) / 2 &&
           view.wantedSpeed >= slowMotion;
}

QString speedText(const View& view) {
    if (!view.running)
        return view.now < view.history.end() ? StatusLine::tr("Paused, in the past") : StatusLine::tr("Paused");
    if (view.wantedSpeed < slowMotion)
        return StatusLine::tr("%L1 clocks a second")
            .arg(qRound64(view.speed * static_cast<double>(view.design->clock().hz())));
    const QString speed =
        lagsBehind(view)
            ? StatusLine::tr("%L1× slower than real time").arg(1 / view.speed, 0, 'f', view.speed > 0.1 ? 1 : 0)
            : StatusLine::tr("%1× real time").arg(view.speed, 0, 'f', 2);
    return view.now < view.history.end() ? StatusLine::tr("%1, replaying").arg(speed) : speed;
}

} // namespace

StatusLine::StatusLine(Workbench& workbench, const MonitorPane& monitor)
    : Pane(workbench, readingPace), monitor_(monitor) {
    setAccessibleName(tr("Status"));
}

QString StatusLine::countPictures(const View& view) {
    if (!view.running) {
        counting_.invalidate();
        pictureRate_.clear();
    } else if (!counting_.isValid() || counting_.hasExpired(1000)) {
        const std::int64_t pictures =
            monitor_.picturesShown() - std::exchange(picturesBefore_, monitor_.picturesShown());
        if (counting_.isValid())
            pictureRate_ =
                tr("%1 pictures a second")
                    .arg(qRound(1000.0 * static_cast<double>(pictures) / static_cast<double>(counting_.elapsed())));
        counting_.start();
    }
    return pictureRate_;
}

void StatusLine::refresh(const View& view) {
    const bool exact = !view.running || view.wantedSpeed < slowMotion;
    QString position = tr("Frame %L1").arg(view.monitor.frames);
    if (const std::optional<Beam>& beam = view.monitor.beam; beam && exact)
        position += tr(", line %1, pixel %2").arg(beam->y).arg(beam->x);
    QString time = momentText(view.now, exact ? 9 : 1);
    if (exact)
        time += tr(", clock %L1").arg(view.design->clock().cyclesBefore(view.now));
    hasPicture_ = view.design->board().uses(PartSpec::Kind::Vga);
    QStringList fields{time, speedText(view)};
    if (hasPicture_)
        fields = QStringList{modeText(view.monitor), position, time, speedText(view), countPictures(view)};
    speedStandsOut_ = !view.running || lagsBehind(view);
    if (std::exchange(fields_, fields) == fields)
        return;
    setAccessibleDescription(fields.join(" | "));
    update();
}

void StatusLine::paintEvent(QPaintEvent*) {
    // The text is painted in fixed columns, because labels would make Qt lay the window out again with each change.
    const QList<double> edges = hasPicture_ ? QList<double>{0, 0.16, 0.39, 0.67, 0.86, 1} : QList<double>{0, 0.39, 1};
    const int speedField = hasPicture_ ? 3 : 1;
    QPainter painter(this);
    for (int field = 0; field < fields_.size(); ++field) {
        const QRectF cell(width() * edges[field], 0, width() * (edges[field + 1] - edges[field]), height());
        if (field > 0)
            painter.fillRect(QRectF(cell.left(), 2, 1, height() - 4), theme().border);
        const QColor speedColour = speedStandsOut_ ? theme().changed : theme().text;
        painter.setPen(field == speedField ? speedColour : theme().dimText);
        painter.drawText(cell.adjusted(8, 0, 0, 0), Qt::AlignVCenter, fields_[field]);
    }
}

} // namespace swordsim
