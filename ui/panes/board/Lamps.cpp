#include "ui/common/Theme.h"
#include "ui/panes/board/Materials.h"
#include "ui/panes/board/Parts.h"
#include "ui/state/Wording.h"

#include <QPainterPath>

#include <numbers>

namespace swordsim {
namespace {

constexpr int lampsPerDigit = 8;
constexpr int shadeBits = 4;
constexpr int brightestShade = (1 << shadeBits) - 1;

/// The shades of `count` lamps as one state. They are coarse, so that a slight wobble of the glow repaints nothing.
auto shadesOf(const PartSpec& part, int first, int count) {
    return [&part, first, count](const BoardView& view) {
        std::uint64_t shades = 0;
        const auto glow = view.glow.find(part.name);
        for (int lamp = 0; glow != view.glow.end() && lamp < count; ++lamp)
            shades |= static_cast<std::uint64_t>(std::lround(glow->second.at(first + lamp) * brightestShade))
                      << (lamp * shadeBits);
        return shades;
    };
}

double brightness(std::uint64_t shades, int lamp) {
    return static_cast<double>(shades >> (lamp * shadeBits) & brightestShade) / brightestShade;
}

void drawLed(QPainter& painter, const QRectF& halo, const QColor& colour, bool round, double glow) {
    const double radius = halo.width() / 2;
    QRadialGradient light(halo.center(), radius);
    light.setColorAt(0.25, faded(colour, 0.85 * glow));
    light.setColorAt(1, faded(colour, 0));
    fillDisc(painter, halo.center(), radius, light);
    const QColor lens = mixed(mixed(material::plasticEdge, colour, 0.12), colour.lighter(140), glow);
    if (round) {
        fillDisc(painter, halo.center(), radius * 0.52, mixed(material::steelDark, colour, glow));
        fillDisc(painter, halo.center(), radius * 0.42, lens);
    } else {
        const QRectF chip = squareAt(halo.center(), radius).adjusted(-radius * 0.15, 1, radius * 0.15, -1);
        fillRounded(painter, chip, 1, material::steelDark);
        fillRounded(painter, chip.adjusted(1.5, 0, -1.5, 0), 1, lens);
    }
}

/// Segments a to g and the point, slanted as on the real displays.
std::array<QPainterPath, lampsPerDigit> segmentShapes(const QRectF& face) {
    const double width = face.width() * 0.48;
    const double half = face.height() * 0.36;
    const double thick = std::min(width * 0.13, half * 0.16);
    const std::array<QLineF, 7> strokes{{{0, -half, width, -half},
                                         {width, -half, width, 0},
                                         {width, 0, width, half},
                                         {0, half, width, half},
                                         {0, 0, 0, half},
                                         {0, -half, 0, 0},
                                         {0, 0, width, 0}}};
    QTransform slant = QTransform::fromTranslate(face.left() + face.width() * 0.23, face.center().y());
    slant.shear(-0.12, 0);
    std::array<QPainterPath, lampsPerDigit> shapes;
    for (std::size_t index = 0; index < strokes.size(); ++index) {
        const QLineF& stroke = strokes[index];
        const QPointF along = (stroke.p2() - stroke.p1()) * thick / stroke.length();
        const QPointF across(-along.y(), along.x());
        const QPointF from = stroke.p1() + along * 0.25;
        const QPointF to = stroke.p2() - along * 0.25;
        shapes[index].addPolygon(slant.map(QPolygonF(
            {from, from + along + across, to - along + across, to, to - along - across, from + along - across, from})));
    }
    shapes.back().addEllipse(slant.map(QPointF(width + thick * 2.9, half)), thick * 1.1, thick * 1.1);
    return shapes;
}

/// Takes the bottom of `area` for the part's role.
void addRoleBelow(BoardScene& scene, const PartSpec& part, QRectF& area) {
    scene.addRole(part.name, {area.left(), area.bottom() - roleHeight, area.width(), roleHeight});
    area.setBottom(area.bottom() - roleHeight - 2);
}

void drawTriColourLed(QPainter& painter, const QRectF& halo, std::uint64_t shades) {
    const double glow = std::max({brightness(shades, 0), brightness(shades, 1), brightness(shades, 2)});
    const auto share = [&](int lamp) { return static_cast<float>(glow > 0 ? brightness(shades, lamp) / glow : 1); };
    drawLed(painter, halo, QColor::fromRgbF(share(0), share(1), share(2)), true, glow);
}

/// Each takes three lamps: red, green, blue. They stand at the right of the area, and the role at its left.
void addTriColourLeds(BoardScene& scene, const PartSpec& part) {
    const Bus& lamps = part.bus("lamps");
    QRectF room = areaOf(part);
    for (int first = static_cast<int>(lamps.size()) - 3; first >= 0; first -= 3) {
        room.setWidth(room.width() - room.height());
        const QRectF halo(room.topRight(), QSizeF(room.height(), room.height()));
        scene.add(
            {.area = halo,
             .name = part.name,
             .pins = {&lamps[first], &lamps[first + 1], &lamps[first + 2]},
             .used = scene.roles().uses(part.name),
             .state = shadesOf(part, first, 3),
             .paint = [halo](QPainter& painter, std::uint64_t shades) { drawTriColourLed(painter, halo, shades); }});
    }
    scene.addRole(part.name, {room.left(), room.center().y() - roleHeight / 2, room.width(), roleHeight});
}

/// Only the LEDs that are connected, each with its name and its port below it.
void addNamedLeds(BoardScene& scene, const PartSpec& part) {
    const bool serial = part.kind == PartSpec::Kind::SerialLeds;
    const std::vector<int> lamps = connectedLamps(part);
    const QColor colour = look(part, "colour", "#7dff5c");
    QRectF area = areaOf(part);
    scene.addTag(scene.roles().writtenRole(part.name), {area.topLeft(), QSizeF(area.width(), roleHeight)});
    area.setTop(area.top() + roleHeight);
    for (int place = 0; place < std::ssize(lamps); ++place) {
        const int index = lamps[place];
        const QRectF cell = columnOf(area, place, static_cast<int>(lamps.size()));
        const double side = std::min(cell.width(), 32.0);
        const QRectF halo = squareAt({cell.center().x(), cell.top() + side / 2}, side);
        const Pin* pin = serial ? nullptr : &part.bus("lamps")[index];
        const QString name = pin ? qt(pin->name) : QString("LD%1").arg(part.count - 1 - index);
        scene.addLettering({cell.left() + 1, halo.bottom() - 1, cell.width() - 2, letteringHeight}, name);
        scene.addTag(pin ? qt(pin->port) : QString(),
                     {cell.left() + 1, cell.bottom() - roleHeight, cell.width() - 2, roleHeight});
        scene.add({.area = halo,
                   .name = part.name,
                   .pins = pin ? std::vector{pin} : pinsOf(part),
                   .state = shadesOf(part, index, 1),
                   .paint = [=](QPainter& painter, std::uint64_t shades) {
                       drawLed(painter, halo, colour, true, brightness(shades, 0));
                   }});
    }
}

} // namespace

std::vector<int> connectedLamps(const PartSpec& part) {
    const bool serial = part.kind == PartSpec::Kind::SerialLeds;
    std::vector<int> lamps;
    for (int index = 0; index < (serial ? part.count : std::ssize(part.bus("lamps"))); ++index)
        if (serial || !part.bus("lamps")[index].port.empty())
            lamps.push_back(index);
    return lamps;
}

void addLeds(BoardScene& scene, const PartSpec& part) {
    if (part.kind == PartSpec::Kind::Leds && look(part, "layout") == "rgb")
        return addTriColourLeds(scene, part);
    if (look(part, "layout") == "named")
        return addNamedLeds(scene, part);
    const bool serial = part.kind == PartSpec::Kind::SerialLeds;
    const int count = serial ? part.count : static_cast<int>(part.bus("lamps").size());
    const bool arc = look(part, "layout") == "arc";
    const QColor colour = look(part, "colour", "#7dff5c");
    QRectF area = areaOf(part);
    if (arc) {
        addRoleBelow(scene, part, area);
    } else {
        scene.addRole(part.name, {area.topLeft(), QSizeF(area.width(), roleHeight)});
        area.setTop(area.top() + roleHeight);
    }
    const double side = arc ? area.width() * 1.45 / count : std::min(area.height(), area.width() / count);
    for (int index = 0; index < count; ++index) {
        QPointF centre = columnOf(area, index, count).center();
        if (arc) {
            const double angle = std::numbers::pi * index / std::max(1, count - 1);
            centre = {area.center().x() - std::cos(angle) * (area.width() - side) / 2,
                      area.top() + side / 2 + std::sin(angle) * (area.height() - side)};
        }
        const QRectF halo = squareAt(centre, side);
        scene.add({.area = halo,
                   .name = part.name,
                   .pins = serial ? pinsOf(part) : std::vector{&part.bus("lamps")[index]},
                   .used = scene.roles().uses(part.name),
                   .state = shadesOf(part, index, 1),
                   .paint = [=](QPainter& painter, std::uint64_t shades) {
                       drawLed(painter, halo, colour, arc, brightness(shades, 0));
                   }});
    }
}

void addDigits(BoardScene& scene, const PartSpec& part) {
    const bool serial = part.kind == PartSpec::Kind::SerialDigits;
    const int count = serial ? part.count : static_cast<int>(part.bus("anodes").size());
    const QColor lit = look(part, "colour", "#ff3b30");
    const QColor faceColour = look(part, "face", material::plastic.name());
    const QColor dark = look(part, "unlit", mixed(faceColour, lit, 0.1).name());
    QRectF area = areaOf(part);
    addRoleBelow(scene, part, area);
    for (int index = 0; index < count; ++index) {
        QRectF face = columnOf(area, index, count);
        if (serial) {
            // Each digit of a chain is a package of its own, with its shift register above it.
            const QRectF chip(face.center().x() - 13, face.top(), 26, 8);
            scene.addBackdrop([chip](QPainter& painter) { fillRounded(painter, chip, 1, material::plastic); });
            const double gap = std::max(1.0, (face.width() - (face.height() - 11) * 0.8) / 2);
            face.adjust(gap, 11, -gap, 0);
        }
        scene.add({.area = face,
                   .name = part.name,
                   .pins = pinsOf(part),
                   .used = scene.roles().uses(part.name),
                   .state = shadesOf(part, index * lampsPerDigit, lampsPerDigit),
                   .paint = [=, shapes = segmentShapes(face)](QPainter& painter, std::uint64_t shades) {
                       fillRounded(painter, face, 1.5, faceColour);
                       for (int lamp = 0; lamp < lampsPerDigit; ++lamp)
                           painter.fillPath(shapes[lamp], mixed(dark, lit, brightness(shades, lamp)));
                   }});
    }
}

} // namespace swordsim
