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

void addSwitch(BoardScene& scene, const QRectF& body, const Pin& pin, const QColor& housing) {
    scene.add({.area = body,
               .name = pin.name,
               .pins = {&pin},
               .handling = BoardItem::Handling::Toggle,
               .used = scene.roles().uses(pin.name),
               .state = [&pin](const BoardView& view) { return view.raised.contains(pin.name); },
               .paint = [=](QPainter& painter, std::uint64_t up) { drawSwitch(painter, body, housing, up != 0); }});
}

/// The button fills the top of `cell`, and its role the bottom.
void addButton(BoardScene& scene, const QRectF& cell, const std::string& name, std::vector<const Pin*> pins,
               const QColor& cap) {
    // A matrix whose keys have no roles may have lower cells.
    constexpr double lowestCellWithRole = 42;
    const double below = cell.height() < lowestCellWithRole ? 0 : roleHeight;
    const double side = std::min(cell.width() - 8, cell.height() - below - 4);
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

/// The cell of one of five buttons that form a cross. Their order is centre, up, left, right, down.
QRectF cellInCross(const QRectF& area, int index) {
    constexpr std::array<QPoint, 5> places{{{1, 1}, {1, 0}, {0, 1}, {2, 1}, {1, 2}}};
    const QPoint place = places[index % places.size()];
    const double height = area.height() / 3;
    return columnOf({area.left(), area.top() + place.y() * height, area.width(), height}, place.x(), 3);
}

/// The names of the part's controls that the design uses, from left to right.
std::vector<std::string> controlsInRow(const BoardRoles& roles, const PartSpec& part) {
    std::vector<std::string> names = roles.usedControls(part);
    if (part.kind != PartSpec::Kind::KeyMatrix)
        std::ranges::reverse(names);
    // The buttons of a cross, whose names end with their direction, keep left and right at the ends.
    if (part.kind == PartSpec::Kind::Buttons && part.bus("buttons").front().name == "BTNC")
        std::ranges::sort(names, {},
                          [](const std::string& name) { return std::string_view("LUCDR").find(name.back()); });
    return names;
}

void addNamedControls(BoardScene& scene, const PartSpec& part) {
    const std::vector<std::string> names = controlsInRow(scene.roles(), part);
    const NamedCells cells = namedControls(scene.roles(), part);
    for (int place = 0; place < cells.count; ++place) {
        const std::string& name = names[place];
        const std::vector<const Pin*> pins = pinsOfControl(part, name);
        const QRectF cell = namedCell(part, cells, place);
        scene.addLettering({cell.topLeft(), QSizeF(cell.width(), largeLetteringHeight)}, qt(name));
        const QRectF below = cell.adjusted(0, largeLetteringHeight + 3, 0, -2);
        if (part.kind != PartSpec::Kind::Switches) {
            addButton(scene, below, name, pins, look(part, "colour", material::plastic.name()));
            continue;
        }
        const QRectF body(cell.center().x() - 12, below.top(), 24, below.height() - roleHeight - 4);
        addSwitch(scene, body, *pins.front(), look(part, "colour"));
        scene.addRole(name, {cell.left() + 0.5, body.bottom() + 1.5, cell.width() - 1, roleHeight});
    }
}

} // namespace

NamedCells namedControls(const BoardRoles& roles, const PartSpec& part) {
    const std::vector<std::string> names = roles.usedControls(part);
    double width = part.kind == PartSpec::Kind::Switches ? 40 : 48;
    for (const std::string& name : names)
        width = std::max({width, letteringWidth(qt(name), largeLetteringHeight) + 7,
                          std::min(tagWidth(roles.tag(name)), widestTag) + 4});
    return {static_cast<int>(names.size()), {width, 80}};
}

void addSwitches(BoardScene& scene, const PartSpec& part) {
    if (look(part, "layout") == "named")
        return addNamedControls(scene, part);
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
        addSwitch(scene, body, pin, housing);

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
    if (look(part, "layout") == "named")
        return addNamedControls(scene, part);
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
    if (look(part, "layout") == "named")
        return addNamedControls(scene, part);
    const double lettering = look(part, "layout") == "large" ? largeLetteringHeight : letteringHeight;
    const double rowLabelWidth = 1.55 * lettering;
    const Bus& rows = part.bus("rows");
    const Bus& columns = part.bus("columns");
    const int width = static_cast<int>(columns.size());
    const std::vector<std::string> names = part.controls();
    const QRectF grid = areaOf(part).adjusted(rowLabelWidth, lettering + 2, 0, 0);
    const double rowHeight = grid.height() / static_cast<double>(rows.size());
    for (int key = 0; key < static_cast<int>(names.size()); ++key) {
        const int row = key / width;
        const int column = key % width;
        const QRectF cell =
            columnOf({grid.left(), grid.top() + row * rowHeight, grid.width(), rowHeight}, column, width);
        if (row == 0)
            scene.addLettering({cell.left(), part.area.y, cell.width(), lettering},
                               qt(columns[column].name).section('_', -1));
        if (column == 0)
            scene.addLettering({part.area.x, cell.top() + 9, rowLabelWidth, lettering},
                               qt(rows[row].name).section('_', -1));
        const QString cap = look(part, "colour", material::plastic.name());
        addButton(scene, cell, names[key], {&rows[row], &columns[column]},
                  row == 0 || column == width - 1 ? look(part, "edge", cap) : cap);
    }
}

} // namespace swordsim
