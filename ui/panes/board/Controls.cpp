#include "ui/panes/board/Materials.h"
#include "ui/panes/board/Parts.h"
#include "ui/state/Wording.h"

namespace swordsim {
namespace {

void drawSwitch(QPainter& painter, const QRectF& body, const QColor& housing, bool up) {
    fillRounded(painter, body, 2.5, housing.isValid() ? housing : steel(body));
    const QRectF slot = body.adjusted(4, 4, -4, -4);
    fillRounded(painter, slot, 1.5, up ? material::pressed : material::steelDark.darker(125));
    QRectF slider = slot.adjusted(-1, 0, 1, -slot.height() * 0.48);
    if (!up)
        slider.moveBottom(slot.bottom());
    fillRounded(painter, slider, 2, housing.isValid() ? material::silkscreen : material::plastic);
    painter.setPen(QPen(material::plasticEdge, 1));
    for (const double ridge : {0.28, 0.5, 0.72}) {
        const double y = slider.top() + slider.height() * ridge;
        painter.drawLine(QPointF(slider.left() + 2.5, y), QPointF(slider.right() - 2.5, y));
    }
}

/// The button fills the top of `cell`, and its role the bottom.
void addButton(BoardScene& scene, const QRectF& cell, const std::string& name, std::vector<const Pin*> pins,
               const QColor& cap) {
    const double side = std::min(cell.width() - 8, cell.height() - roleHeight - 4);
    const QRectF body(cell.center().x() - side / 2, cell.top(), side, side);
    scene.add({.area = body,
               .name = name,
               .pins = std::move(pins),
               .handling = BoardItem::Handling::Hold,
               .used = scene.roles().uses(name),
               .state = [name](const BoardView& view) { return view.held.contains(name); },
               .paint = [=](QPainter& painter, std::uint64_t down) { drawPushButton(painter, body, cap, down != 0); }});
    scene.addRole(name, {cell.left() + 0.5, body.bottom() + 1.5, cell.width() - 1, roleHeight});
}

/// For the buttons centre, up, left, right and down.
QRectF cellInCross(const QRectF& area, int index) {
    constexpr std::array<QPoint, 5> places{{{1, 1}, {1, 0}, {0, 1}, {2, 1}, {1, 2}}};
    const QPoint place = places[index % places.size()];
    const double height = area.height() / 3;
    return columnOf({area.left(), area.top() + place.y() * height, area.width(), height}, place.x(), 3);
}

/// Only the keys that are used, side by side.
void addKeysInRow(BoardScene& scene, const PartSpec& part) {
    const Bus& columns = part.bus("columns");
    const std::vector<std::string> names = part.controls();
    const auto count = std::ranges::count_if(names, [&](const std::string& name) { return scene.roles().uses(name); });
    int place = 0;
    for (std::size_t key = 0; key < names.size(); ++key) {
        if (!scene.roles().uses(names[key]))
            continue;
        const QRectF cell = columnOf(areaOf(part), place++, static_cast<int>(count));
        scene.addLettering({cell.topLeft(), QSizeF(cell.width(), letteringHeight)}, qt(names[key]));
        addButton(scene, cell.adjusted(0, letteringHeight + 2, 0, 0), names[key],
                  {&part.bus("rows")[key / columns.size()], &columns[key % columns.size()]}, material::plastic);
    }
}

} // namespace

void addSwitches(BoardScene& scene, const PartSpec& part) {
    constexpr double widestSwitch = 26;
    const Bus& levers = part.bus("levers");
    const int count = static_cast<int>(levers.size());
    const QColor housing = look(part, "colour");
    bool neighbourInTopLane = false;
    for (int index = 0; index < count; ++index) {
        const Pin& pin = levers[index];
        const bool used = scene.roles().uses(pin.name);
        const QRectF cell = columnOf(areaOf(part), count - 1 - index, count);
        const double rolesTop = cell.bottom() - 2 * roleHeight - 2;
        const double gap = std::max(cell.width() * 0.17, (cell.width() - widestSwitch) / 2);
        const QRectF body = cell.adjusted(gap, letteringHeight + 3, -gap, rolesTop - cell.bottom() - 13);
        scene.addLettering({cell.left() + 1.5, cell.top(), cell.width() - 3, letteringHeight}, qt(pin.name), used);
        scene.addLettering({cell.left() + 1, body.bottom() + 2, cell.width() - 2, 9}, qt(pin.package), false);
        scene.add({.area = body,
                   .name = pin.name,
                   .pins = {&pin},
                   .handling = BoardItem::Handling::Toggle,
                   .used = used,
                   .state = [&pin](const BoardView& view) { return view.raised.contains(pin.name); },
                   .paint = [=](QPainter& painter, std::uint64_t up) { drawSwitch(painter, body, housing, up != 0); }});

        // Roles are wider than switches, so neighbours take turns in two lanes.
        const bool lowLane = neighbourInTopLane;
        neighbourInTopLane = !lowLane && !scene.roles().role(pin.name).isEmpty();
        QRectF room(cell.center().x() - cell.width() + 2.5, rolesTop + (lowLane ? roleHeight + 2 : 0),
                    2 * cell.width() - 5, roleHeight);
        const double overhang = std::max({0.0, 3 - room.left(), room.right() + 3 - scene.board().area.width});
        room.adjust(overhang, 0, -overhang, 0);
        scene.addRole(pin.name, room, QPointF(cell.center().x(), rolesTop - 2));
    }
}

void addButtons(BoardScene& scene, const PartSpec& part) {
    const Bus& buttons = part.bus("buttons");
    const int count = static_cast<int>(buttons.size());
    for (int index = 0; index < count; ++index) {
        const Pin& pin = buttons[index];
        const QRectF cell = look(part, "layout") == "cross" ? cellInCross(areaOf(part), index)
                                                            : columnOf(areaOf(part), count - 1 - index, count);
        scene.addLettering({cell.topLeft(), QSizeF(cell.width(), letteringHeight)}, qt(pin.name),
                           scene.roles().uses(pin.name));
        addButton(scene, cell.adjusted(0, letteringHeight + 2, 0, 0), pin.name, {&pin},
                  look(part, "colour", material::plastic.name()));
    }
}

void addKeyMatrix(BoardScene& scene, const PartSpec& part) {
    if (look(part, "layout") == "row")
        return addKeysInRow(scene, part);
    constexpr double rowLabelWidth = 17;
    const Bus& rows = part.bus("rows");
    const Bus& columns = part.bus("columns");
    const int width = static_cast<int>(columns.size());
    const std::vector<std::string> names = part.controls();
    const QRectF grid = areaOf(part).adjusted(rowLabelWidth, letteringHeight + 2, 0, 0);
    const double rowHeight = grid.height() / static_cast<double>(rows.size());
    for (int key = 0; key < static_cast<int>(names.size()); ++key) {
        const int row = key / width;
        const int column = key % width;
        const QRectF cell =
            columnOf({grid.left(), grid.top() + row * rowHeight, grid.width(), rowHeight}, column, width);
        if (row == 0)
            scene.addLettering({cell.left(), part.area.y, cell.width(), letteringHeight},
                               qt(columns[column].name).section('_', -1));
        if (column == 0)
            scene.addLettering({part.area.x, cell.top() + 9, rowLabelWidth, letteringHeight},
                               qt(rows[row].name).section('_', -1));
        const QString cap = look(part, "colour", material::plastic.name());
        addButton(scene, cell, names[key], {&rows[row], &columns[column]},
                  row == 0 || column == width - 1 ? look(part, "edge", cap) : cap);
    }
}

} // namespace swordsim
