#include "core/capture/Units.h"
#include "ui/common/Theme.h"
#include "ui/panes/analyzer/WavePainting.h"
#include "ui/state/Wording.h"

#include <QCoreApplication>
#include <QPainter>

namespace swordsim {
namespace {

struct WaveText {
    Q_DECLARE_TR_FUNCTIONS(swordsim::WaveText)
};

void write(QPainter& painter, const QRect& rect, const QString& text, const QColor& colour,
           Qt::TextElideMode elide = Qt::ElideRight) {
    painter.setPen(colour);
    painter.drawText(rect, Qt::AlignVCenter | Qt::TextDontClip | Qt::TextSingleLine,
                     painter.fontMetrics().elidedText(text, elide, rect.width()));
}

/// A label on the ruler, as near to `x` as there is room.
QRect paintFlag(QPainter& painter, const WaveGeometry& geometry, int x, const QString& text, const QColor& colour) {
    const int width = painter.fontMetrics().horizontalAdvance(text) + 8;
    const int left = std::max(std::min(x - width / 2, geometry.waves.right() + 1 - width), geometry.waves.left());
    const QRect flag(left, 1, width, WaveGeometry::rulerHeight() - 2);
    painter.fillRect(flag, colour);
    painter.setPen(theme().onAccent);
    painter.drawText(flag, Qt::AlignCenter, text);
    return flag;
}

/// A marker out of view keeps its flag at the border, with an arrow.
QRect paintMarker(QPainter& painter, const WaveGeometry& geometry, SimTime time, const QString& name,
                  const QColor& colour, Qt::PenStyle style) {
    const int x = geometry.x(time);
    if (time < geometry.window.from || time > geometry.window.to)
        return paintFlag(painter, geometry, x, time < geometry.window.from ? "◂ " + name : name + " ▸", colour);
    painter.setPen(QPen(colour, 1, style));
    painter.drawLine(x, geometry.waves.top(), x, geometry.waves.bottom());
    return paintFlag(painter, geometry, x, name, colour);
}

void paintCursors(QPainter& painter, const WaveGeometry& geometry, const std::array<SimTime, 2>& cursors) {
    const QRect a = paintMarker(painter, geometry, cursors[0], "A", theme().text, Qt::DashLine);
    const QRect b = paintMarker(painter, geometry, cursors[1], "B", theme().text, Qt::DashLine);
    const QRect both = a | b;
    const QString text = cursorText(cursors);
    painter.setFont(theme().font);
    const int width = painter.fontMetrics().horizontalAdvance(text) + 12;
    QRect label = both.adjusted(a.width(), 0, -a.width(), 0);
    if (label.width() < width) {
        label = {both.right() + 1, both.top(), width, both.height()};
        if (label.right() > geometry.waves.right())
            label.moveRight(both.left() - 1);
    }
    painter.fillRect(label, theme().raised);
    painter.setPen(theme().text);
    painter.drawText(label, Qt::AlignCenter, text);
}

} // namespace

QString cursorText(const std::array<SimTime, 2>& cursors) {
    const SimTime length = std::chrono::abs(cursors[1] - cursors[0]);
    const std::string text = "Δ " + timeText(length, 5);
    return qt(length > SimTime(0) ? text + "   " + hertzText(1 / seconds(length)) : text);
}

void paintMargins(QPainter& painter, const WaveGeometry& geometry, const WaveScene& scene, std::optional<int> hovered) {
    painter.setFont(theme().smallFont);
    const QRect ruler(0, 0, geometry.size.width(), WaveGeometry::rulerHeight());
    write(painter, geometry.readingCell(ruler).adjusted(7, 0, 0, 0), scene.status, theme().dimText);

    for (int index = geometry.firstLane; const QRect& row : geometry.rows) {
        const Lane& lane = scene.lanes[index];
        const bool isHovered = index++ == hovered;
        if (isHovered)
            painter.fillRect(geometry.nameCell(row), theme().raised);
        if (!scene.selection.empty() && lane.channel->source == scene.selection) {
            painter.fillRect(0, row.top(), geometry.size.width(), row.height(), faded(theme().accent, 0.14));
            painter.fillRect(0, row.top(), 3, row.height(), theme().accent);
        }
        painter.fillRect(0, row.bottom(), geometry.size.width(), 1, theme().grid);
        painter.setFont(theme().font);
        const QRect button = geometry.removeButton(row);
        // The end of a path says more than its start.
        write(painter, geometry.nameCell(row).adjusted(7, 0, -button.width(), 0), lane.label, colourOf(lane),
              Qt::ElideLeft);
        if (isHovered)
            write(painter, button.adjusted(3, 0, 0, 0), "×", theme().text);
        const QRect reading = geometry.readingCell(row).adjusted(7, 0, -2, 0);
        write(painter, reading, lane.reading, theme().text);
        if (lane.kind == Lane::Kind::Analog && !lane.runs.empty() && row.height() >= px(40)) {
            painter.setFont(theme().smallFont);
            const int line = painter.fontMetrics().height();
            const QRect top(reading.left(), row.top() + 1, reading.width(), line);
            write(painter, top, WaveText::tr("max %1").arg(lane.channel->text(lane.high)), theme().dimText);
            write(painter, top.translated(0, row.height() - line - 2),
                  WaveText::tr("min %1").arg(lane.channel->text(lane.low)), theme().dimText);
        }
    }
}

void paintMarkers(QPainter& painter, const WaveGeometry& geometry, const WaveScene& scene) {
    painter.setFont(theme().smallFont);
    if (scene.present && *scene.present < scene.window.to) {
        QRect future = geometry.waves;
        future.setLeft(geometry.x(*scene.present));
        painter.fillRect(future, faded(theme().pane, 0.45));
    }
    if (scene.trigger && scene.window.contains(*scene.trigger))
        paintMarker(painter, geometry, *scene.trigger, WaveText::tr("T"), theme().warning, Qt::DotLine);
    if (scene.present)
        paintMarker(painter, geometry, *scene.present, WaveText::tr("now"), theme().accent, Qt::SolidLine);
    if (scene.marker)
        paintMarker(painter, geometry, *scene.marker, qt(timeText(*scene.marker, 15)), theme().accent, Qt::SolidLine);
    if (scene.cursors)
        paintCursors(painter, geometry, *scene.cursors);
}

} // namespace swordsim
