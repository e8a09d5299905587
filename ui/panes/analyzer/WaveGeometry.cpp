#include "ui/panes/analyzer/WaveGeometry.h"

#include "ui/common/Theme.h"

#include <QFontMetrics>

namespace swordsim {
namespace {

constexpr int lowestRow = 22;
constexpr int highestRow = 72;
constexpr int highestRecordedRow = 44;
constexpr int buttonWidth = 18;

int unitsOf(const Lane& lane) {
    return lane.kind == Lane::Kind::Analog ? 2 : 1;
}

int unitsOf(const WaveScene& scene) {
    int units = 0;
    for (const Lane& lane : scene.lanes)
        units += unitsOf(lane);
    return units;
}

/// The widths that the names on the left and the readings on the right ask for.
std::pair<int, int> wantedMargins(const WaveScene& scene) {
    const QFontMetrics metrics(theme().font);
    int names = 0;
    // A live reading changes all the time, and the waveforms must not move with it.
    const bool isLive = !scene.isForExport && !scene.marker;
    int readings = isLive ? metrics.horizontalAdvance("C♯5  554.4 Hz  50%")
                          : QFontMetrics(theme().smallFont).horizontalAdvance(scene.status);
    for (const Lane& lane : scene.lanes) {
        names = std::max(names, metrics.horizontalAdvance(lane.label));
        if (scene.isForExport)
            readings = std::max(readings, metrics.horizontalAdvance(lane.reading));
        if ((scene.cursors || scene.marker) && lane.kind != Lane::Kind::Decoded) {
            const QString form = scene.cursors ? "A: %1   B: %1" : "= %1";
            const QString widest(lane.channel->widestText(), '0');
            readings = std::max(readings, metrics.horizontalAdvance(form.arg(widest)));
        }
    }
    // The last label of the ruler needs some room too.
    return {names + 10 + buttonWidth, std::max(readings, px(70)) + 14};
}

} // namespace

QRect WaveGeometry::waveBox(const QRect& row) {
    const int margin = std::clamp(row.height() / 7, 3, 7);
    return row.adjusted(0, margin, 0, -margin);
}

QSize WaveGeometry::sizeForAll(const WaveScene& scene, int waveWidth) {
    constexpr int comfortableRow = 36;
    const auto [left, right] = wantedMargins(scene);
    return {left + waveWidth + right, rulerHeight() + std::max(unitsOf(scene), 2) * px(comfortableRow)};
}

int WaveGeometry::rulerHeight() {
    return px(18);
}

WaveGeometry WaveGeometry::of(const WaveScene& scene, QSize size, int firstLane) {
    const int units = unitsOf(scene);
    const auto [names, readings] = wantedMargins(scene);
    const int widestMargin = scene.isForExport ? size.width() : size.width() / 4;
    const int left = std::min(names, widestMargin);
    const int right = std::min(readings, widestMargin);
    WaveGeometry geometry{
        size,
        {left, rulerHeight(), std::max(size.width() - left - right, 1), size.height() - rulerHeight()},
        scene.window};

    const int height = std::max(geometry.waves.height(), px(lowestRow));
    const int unitsInView = std::clamp(units, 1, height / px(lowestRow));
    const int unit = std::min(height / unitsInView, px(scene.marker ? highestRecordedRow : highestRow));
    const auto count = static_cast<int>(scene.lanes.size());
    geometry.lastFirstLane = std::max(count - 1, 0);
    for (int lane = count - 1, below = 0; lane >= 0 && (below += unitsOf(scene.lanes[lane])) <= unitsInView; --lane)
        geometry.lastFirstLane = lane;
    geometry.firstLane = std::clamp(firstLane, 0, geometry.lastFirstLane);
    for (int lane = geometry.firstLane, used = 0; lane < count && used < unitsInView; ++lane) {
        const int taken = std::min(unitsOf(scene.lanes[lane]), unitsInView - used);
        geometry.rows.emplace_back(left, rulerHeight() + used * unit, geometry.waves.width(), taken * unit);
        used += taken;
    }
    return geometry;
}

int WaveGeometry::x(SimTime time) const {
    const double part = static_cast<double>((time - window.from).count()) / static_cast<double>(window.span().count());
    return waves.left() + std::min(static_cast<int>(std::clamp(part, 0.0, 1.0) * waves.width()), waves.width() - 1);
}

std::optional<int> WaveGeometry::laneAt(int y) const {
    for (int lane = firstLane; const QRect& row : rows) {
        if (y >= row.top() && y <= row.bottom())
            return lane;
        ++lane;
    }
    return std::nullopt;
}

QRect WaveGeometry::readingCell(const QRect& row) const {
    return {waves.right() + 1, row.top(), size.width() - waves.right() - 1, row.height()};
}

QRect WaveGeometry::removeButton(const QRect& row) const {
    return {waves.left() - buttonWidth, row.top(), buttonWidth, row.height()};
}

} // namespace swordsim
