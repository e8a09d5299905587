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
    const double thick = std::min(width * 0.15, half * 0.17);
    const std::array<QLineF, 7> strokes{{{0, -half, width, -half},
                                         {width, -half, width, 0},
                                         {width, 0, width, half},
                                         {0, half, width, half},
                                         {0, 0, 0, half},
                                         {0, -half, 0, 0},
                                         {0, 0, width, 0}}};
    QTransform slant = QTransform::fromTranslate(face.left() + face.width() * 0.22, face.center().y());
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
    shapes.back().addEllipse(slant.map(QPointF(width + thick * 2.7, half)), thick * 1.1, thick * 1.1);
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

/// Each LED has three lamps: red, green and blue. The LEDs stand at the right of the area, and the role at its left.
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

struct NamedLed {
    int index; ///< In its part, from the left.
    const Pin* pin;
    QString name;
    QString tag;
};

/// The LEDs that the design can light. If one port drives them all, its name stands once above them, and the tag of
/// each LED is only its index in that port.
std::vector<NamedLed> ledsInUse(const BoardRoles& roles, const PartSpec& part) {
    std::vector<NamedLed> leds;
    leds.reserve(part.count);
    for (int index = 0; index < part.count; ++index)
        leds.push_back({index, nullptr, QString("LD%1").arg(part.count - 1 - index), {}});
    if (part.kind == PartSpec::Kind::SerialLeds)
        return leds;
    const Bus& lamps = part.bus("lamps");
    const bool isOnePort = portsOn(pinsOf(part)).size() == 1;
    for (int index = 0; index < std::ssize(lamps); ++index) {
        const Pin& pin = lamps[index];
        if (!pin.port.empty())
            leds.push_back(
                {index, &pin, qt(pin.name), qt(pin.port.substr(isOnePort ? wholePort(pin.port).size() : 0))});
    }
    const auto saysItsIndex = [](const NamedLed& led) {
        return led.name == "LED" + led.tag.mid(1, led.tag.size() - 2);
    };
    const bool hasRole = !roles.writtenRole(part.name).isEmpty();
    if (isOnePort && (hasRole || leds.size() == 1 || std::ranges::all_of(leds, saysItsIndex)))
        for (NamedLed& led : leds)
            led.tag.clear();
    return leds;
}

QString headingOfLeds(const BoardRoles& roles, const PartSpec& part) {
    if (part.kind == PartSpec::Kind::SerialLeds || portsOn(pinsOf(part)).size() == 1)
        return roles.role(part.name);
    return roles.writtenRole(part.name);
}

/// The place for the role of a plain row of `count` LEDs.
QRectF roomAboveLedsInUse(const BoardRoles& roles, const PartSpec& part, int count) {
    const QRectF row(part.area.x, part.area.y, part.area.width, roleHeight);
    QRectF used;
    for (const NamedLed& led : ledsInUse(roles, part))
        used |= columnOf(row, led.index, count);
    const double width = std::min(tagWidth(roles.role(part.name)) + 4, row.width());
    const double left = std::max(row.left(), std::min(used.center().x() - width / 2, row.right() - width));
    return {left, row.top(), width, roleHeight};
}

constexpr double namedLedSide = 30;

void addNamedLeds(BoardScene& scene, const PartSpec& part) {
    const std::vector<NamedLed> leds = ledsInUse(scene.roles(), part);
    const NamedCells cells = namedLeds(scene.roles(), part);
    const QColor colour = look(part, "colour", "#7dff5c");
    scene.addTag(headingOfLeds(scene.roles(), part), {part.area.x, part.area.y, part.area.width, roleHeight});
    for (int place = 0; place < cells.count; ++place) {
        const NamedLed& led = leds[place];
        const QRectF cell = namedCell(part, cells, place);
        const QRectF halo = squareAt({cell.center().x(), cell.top() + namedLedSide / 2}, namedLedSide);
        const QRectF name(cell.left() + 1, halo.bottom() - 2, cell.width() - 2, largeLetteringHeight);
        scene.addLettering(name, led.name);
        scene.addTag(led.tag, {name.left(), name.bottom() + 2, name.width(), roleHeight});
        scene.add({.area = halo,
                   .name = part.name,
                   .caption = name,
                   .pins = led.pin ? std::vector{led.pin} : pinsOf(part),
                   .state = shadesOf(part, led.index, 1),
                   .paint = [=](QPainter& painter, std::uint64_t shades) {
                       drawLed(painter, halo, colour, true, brightness(shades, 0));
                   }});
    }
}

} // namespace

NamedCells namedLeds(const BoardRoles& roles, const PartSpec& part) {
    const std::vector<NamedLed> leds = ledsInUse(roles, part);
    const QString heading = headingOfLeds(roles, part);
    const int count = static_cast<int>(leds.size());
    double width = std::max(namedLedSide + 2, std::min(tagWidth(heading), 2 * widestTag) / std::max(count, 1));
    bool hasTags = false;
    for (const NamedLed& led : leds) {
        width = std::max(
            {width, letteringWidth(led.name, largeLetteringHeight) + 7, std::min(tagWidth(led.tag), widestTag) + 4});
        hasTags |= !led.tag.isEmpty();
    }
    const double height = namedLedSide + largeLetteringHeight + 2 + (hasTags ? roleHeight : 0);
    return {count, {width, height}, heading.isEmpty() ? 0 : roleHeight};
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
        scene.addRole(part.name, roomAboveLedsInUse(scene.roles(), part, count));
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
                   .used = serial ? part.isBound() : !part.bus("lamps")[index].port.empty(),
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
        if (serial && look(part, "layout") != "large") {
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
                   .digit = serial ? std::nullopt : std::optional(index),
                   .paint = [=, shapes = segmentShapes(face)](QPainter& painter, std::uint64_t shades) {
                       fillRounded(painter, face, 1.5, faceColour);
                       for (int lamp = 0; lamp < lampsPerDigit; ++lamp)
                           painter.fillPath(shapes[lamp], mixed(dark, lit, brightness(shades, lamp)));
                   }});
    }
}

} // namespace swordsim
