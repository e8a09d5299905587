#include "ui/lessons/LessonLayout.h"

#include "ui/common/Theme.h"
#include "ui/state/Wording.h"

namespace swordsim {
namespace {

constexpr int textPercent = 26;

/// The room that a pane needs, compared with the others. The numbers are about its pixels on a small projector.
QSize roomOfPane(const std::string& pane, int lanes) {
    if (pane == "analyzer")
        return {600, 130 + 36 * std::clamp(lanes, 2, 8)};
    static const QHash<QString, QSize> rooms{
        {"monitor", {420, 330}},  {"board", {460, 200}},  {"schematic", {600, 380}}, {"inspectors", {520, 340}},
        {"machines", {520, 360}}, {"faults", {460, 220}}, {"keyboard", {400, 110}},  {"serial", {400, 160}},
        {"code", {600, 0}},       {"map", {480, 340}},    {"bench", {600, 380}},     {"picture", {520, 380}}};
    return rooms.value(qt(pane));
}

} // namespace

QString dockOfLessonPane(const QString& pane) {
    const bool isLessonsOwn = pane == "code" || pane == "map" || pane == "bench" || pane == "picture";
    return isLessonsOwn ? "lesson-" + pane : pane;
}

Tile tilesOfStep(const Lesson::Step& step, int lanes, int height) {
    Tile shown = Tile::column(100 - textPercent, {});
    int wanted = 0;
    for (const std::vector<std::string>& panes : step.rows) {
        Tile& row = shown.tiles.emplace_back(Tile::row(0, {}));
        for (const std::string& pane : panes) {
            const QSize room = roomOfPane(pane, lanes);
            row.tiles.push_back({room.width(), {dockOfLessonPane(qt(pane))}});
            row.share = std::max(row.share, room.height());
        }
        wanted += row.share;
    }
    // Code that has a row to itself takes what its lines need, and the other rows share what is left.
    for (Tile& row : shown.tiles) {
        if (row.share == 0) {
            const int needed =
                std::min((px(34) + px(17) * step.code->lines) * std::max(height, px(520)) / px(520), height / 2);
            row.share = std::max(wanted * needed / std::max(height - needed, 1), 1);
        }
    }
    Tile whole = Tile::row(1, {{textPercent, {"lesson"}}});
    if (!shown.tiles.empty())
        whole.tiles.push_back(shown);
    return whole;
}

} // namespace swordsim
