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

/// A moment that has a line across the waveforms, and a flag on the ruler.
struct Marker {
    SimTime time;
    QString name;
    QColor colour;
    Qt::PenStyle style;
};

/// The cursors come last.
std::vector<Marker> markersOf(const WaveScene& scene) {
    std::vector<Marker> markers;
    if (scene.trigger && scene.window.contains(*scene.trigger))
        markers.push_back({*scene.trigger, WaveText::tr("T"), theme().warning, Qt::DotLine});
    if (scene.present)
        markers.push_back({*scene.present, WaveText::tr("now"), theme().accent, Qt::SolidLine});
    if (scene.marker)
        markers.push_back({*scene.marker, qt(timeText(*scene.marker, 15)), theme().accent, Qt::SolidLine});
    if (scene.cursors) {
        markers.push_back({(*scene.cursors)[0], "A", theme().text, Qt::DashLine});
        markers.push_back({(*scene.cursors)[1], "B", theme().text, Qt::DashLine});
    }
    return markers;
}

/// A marker out of view keeps its flag at the border, with an arrow.
QString flagText(const WaveGeometry& geometry, const Marker& marker) {
    if (marker.time < geometry.window.from)
        return "◂ " + marker.name;
    return marker.time > geometry.window.to ? marker.name + " ▸" : marker.name;
}

QRect flagBox(const WaveGeometry& geometry, const Marker& marker) {
    const int width = QFontMetrics(theme().smallFont).horizontalAdvance(flagText(geometry, marker)) + 8;
    const int left = std::min(geometry.x(marker.time) - width / 2, geometry.waves.right() + 1 - width);
    return {std::max(left, geometry.waves.left()), 1, width, WaveGeometry::rulerHeight() - 2};
}

/// For the time between the cursors. It lies between their flags if there is room, and else beside them.
QRect distanceBox(const WaveGeometry& geometry, const std::array<SimTime, 2>& cursors) {
    const QRect a = flagBox(geometry, {.time = cursors[0], .name = "A"});
    const QRect both = a | flagBox(geometry, {.time = cursors[1], .name = "B"});
    const int width = QFontMetrics(theme().font).horizontalAdvance(cursorText(cursors)) + 12;
    QRect box = both.adjusted(a.width(), 0, -a.width(), 0);
    if (box.width() >= width)
        return box;
    box = {both.right() + 1, both.top(), width, both.height()};
    if (box.right() > geometry.waves.right())
        box.moveRight(both.left() - 1);
    return box;
}

void paintFlag(QPainter& painter, const QRect& box, const QString& text, const QColor& fill, const QColor& ink) {
    painter.fillRect(box, fill);
    painter.setPen(ink);
    painter.drawText(box, Qt::AlignCenter, text);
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
    for (const Marker& marker : markersOf(scene)) {
        const int x = geometry.x(marker.time);
        painter.setPen(QPen(marker.colour, 1, marker.style));
        if (marker.time >= scene.window.from && marker.time <= scene.window.to)
            painter.drawLine(x, geometry.waves.top(), x, geometry.waves.bottom());
        paintFlag(painter, flagBox(geometry, marker), flagText(geometry, marker), marker.colour, theme().onAccent);
    }
    if (!scene.cursors)
        return;
    painter.setFont(theme().font);
    paintFlag(painter, distanceBox(geometry, *scene.cursors), cursorText(*scene.cursors), theme().raised, theme().text);
}

QRegion takenOnRuler(const WaveGeometry& geometry, const WaveScene& scene) {
    QRegion taken;
    for (const Marker& marker : markersOf(scene))
        taken += flagBox(geometry, marker);
    if (scene.cursors)
        taken += distanceBox(geometry, *scene.cursors);
    if (!scene.status.isEmpty())
        taken += geometry.readingCell({0, 0, 0, WaveGeometry::rulerHeight()});
    return taken;
}

} // namespace swordsim
