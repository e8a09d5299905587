#include "ui/panes/analyzer/WaveGeometry.h"

#include "ui/common/Theme.h"

#include <QFontMetrics>

namespace swordsim {
namespace {

constexpr int lowestRow = 22;
constexpr int highestRow = 72;
constexpr int buttonWidth = 18;

int unitsOf(const Lane& lane) {
    return lane.kind == Lane::Kind::Analog ? 2 : 1;
}

} // namespace

int WaveGeometry::rulerHeight() {
    return px(18);
}

WaveGeometry WaveGeometry::of(const WaveScene& scene, QSize size, int firstLane) {
    const QFontMetrics metrics(theme().font);
    int names = 0;
    int units = 0;
    for (const Lane& lane : scene.lanes) {
        names = std::max(names, metrics.horizontalAdvance(lane.label));
        units += unitsOf(lane);
    }
    const int left = std::min(names + 10 + buttonWidth, size.width() / 4);
    const int right = std::min(metrics.horizontalAdvance("C♯5  554.4 Hz  50%") + 14, size.width() / 4);
    WaveGeometry geometry{
        size,
        {left, rulerHeight(), std::max(size.width() - left - right, 1), size.height() - rulerHeight()},
        scene.window};

    const int height = std::max(geometry.waves.height(), px(lowestRow));
    const int unitsInView = std::clamp(units, 1, height / px(lowestRow));
    const int unit = std::min(height / unitsInView, px(highestRow));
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
