#include "ui/common/Theme.h"
#include "ui/panes/board/Materials.h"
#include "ui/panes/board/Parts.h"

namespace swordsim {
namespace {

void drawBuzzer(QPainter& painter, const QRectF& area, std::uint64_t hertz) {
    const double radius = area.width() / 2;
    fillDisc(painter, area.center(), radius, hertz > 0 ? material::pressed : material::plasticEdge);
    fillDisc(painter, area.center(), radius * 0.92, material::plastic);
    if (hertz == 0) {
        fillDisc(painter, area.center(), radius * 0.2, material::plasticEdge);
        fillDisc(painter, area.center(), radius * 0.14, QColor(Qt::black));
        return;
    }
    const QRectF line = area.adjusted(radius * 0.25, radius * 0.5, -radius * 0.25, -radius * 0.9);
    drawLettering(painter, line, QString::number(hertz), material::pressed);
    drawLettering(painter, line.translated(0, radius * 0.58).adjusted(0, 2, 0, -2), "Hz", material::pressed);
}

void drawSocket(QPainter& painter, const QRectF& area, const QColor& insert, const QString& label) {
    fillRounded(painter, area, 3, steel(area));
    const double screw = area.width() > 3 * area.height() ? area.height() * 0.65 : 3;
    const QRectF mouth = area.adjusted(screw, 3, -screw, -3);
    fillRounded(painter, mouth, 4, insert);
    if (screw > 3)
        for (const double x : {area.left() + screw / 2, area.right() - screw / 2})
            fillDisc(painter, {x, area.center().y()}, screw * 0.26, material::plasticEdge);
    drawLettering(painter, mouth.adjusted(3, 2.5, -3, -2.5), label, material::silkscreen);
}

void drawModule(QPainter& painter, const QRectF& area, const QString& label) {
    fillRounded(painter, area, 2, material::moduleBoard);
    const QRectF shield = area.adjusted(6, 8, -6, -8);
    fillRounded(painter, shield, 2, steel(shield));
    drawLettering(painter, shield.adjusted(3, 6, -3, -6), label, material::tagInk);
}

void drawCircuitBoard(QPainter& painter, const QRectF& area, const QColor& colour) {
    fillRounded(painter, area.translated(1.5, 2), 8, faded(Qt::black, 0.4));
    QLinearGradient lacquer(area.topLeft(), area.bottomLeft());
    lacquer.setColorAt(0, colour.lighter(118));
    lacquer.setColorAt(1, colour.darker(122));
    painter.setBrush(lacquer);
    painter.setPen(QPen(colour.lighter(165), 1));
    painter.drawRoundedRect(area, 8, 8);
}

void drawPosts(QPainter& painter, const QRectF& area) {
    const QRectF posts = area.adjusted(9, 9, -9, -9);
    for (const QPointF& post : {posts.topLeft(), posts.topRight(), posts.bottomLeft(), posts.bottomRight()}) {
        fillDisc(painter, post, 5, material::brass);
        fillDisc(painter, post, 2.2, material::brass.darker(220));
    }
}

void drawHeader(QPainter& painter, const QRectF& area) {
    constexpr double pitch = 7;
    fillRounded(painter, area, 1, material::plastic);
    const int columns = static_cast<int>(area.width() / pitch);
    const int rows = static_cast<int>(area.height() / pitch);
    for (int hole = 0; hole < columns * rows; ++hole) {
        const int row = hole / columns;
        const QPointF centre(columnOf(area, hole % columns, columns).center().x(),
                             area.top() + area.height() * (row + 0.5) / rows);
        painter.fillRect(squareAt(centre, 2.4), material::brass.darker(150));
    }
}

} // namespace

void addBuzzer(BoardScene& scene, const PartSpec& part) {
    const bool bound = part.isBound();
    const bool isSocket = part.buses.contains("enable");
    QRectF area = areaOf(part);
    if (!isSocket && area.height() > area.width()) {
        area.setHeight(area.width());
        scene.addRole(part.name, {area.left() - 6, area.bottom() + 2, area.width() + 12, roleHeight});
    }
    scene.add({.area = area,
               .name = part.name,
               .pins = pinsOf(part),
               .used = bound,
               .state = [bound](const BoardView& view) { return bound ? std::lround(view.buzzerHz.value_or(0)) : 0; },
               .paint =
                   [&part, area, isSocket](QPainter& painter, std::uint64_t hertz) {
                       if (isSocket)
                           drawSocket(painter, area, material::plastic,
                                      hertz > 0 ? QString("%1 Hz").arg(hertz) : look(part, "text"));
                       else
                           drawBuzzer(painter, area, hertz);
                   }});
}

void addSocket(BoardScene& scene, const PartSpec& part) {
    scene.add({.area = areaOf(part),
               .name = part.name,
               .pins = pinsOf(part),
               .used = part.isBound(),
               .paint = [&part](QPainter& painter, std::uint64_t) {
                   if (look(part, "shape") == "module")
                       drawModule(painter, areaOf(part), look(part, "text"));
                   else
                       drawSocket(painter, areaOf(part), look(part, "colour", material::plastic.name()),
                                  look(part, "text"));
               }});
}

void addDecoration(BoardScene& scene, const PartSpec& part) {
    scene.addBackdrop([&part](QPainter& painter) {
        const QRectF area = areaOf(part);
        const QString shape = look(part, "shape", "text");
        const QString text = look(part, "text");
        const QColor colour = look(part, "colour", (shape == "text" ? material::silkscreen : material::plastic).name());
        if (shape == "board") {
            drawCircuitBoard(painter, area, colour);
            drawPosts(painter, area);
        } else if (shape == "plate") {
            drawCircuitBoard(painter, area, colour);
        } else if (shape == "header") {
            drawHeader(painter, area);
            drawLettering(painter, {area.left() - 5, area.top() - 11, area.width() + 10, 9}, text,
                          faded(material::silkscreen, 0.5));
        } else if (shape == "chip") {
            fillRounded(painter, area, 2, colour);
            drawLettering(painter, {area.left() + 4, area.center().y() - 7, area.width() - 8, 14}, text,
                          material::steelDark);
        } else if (shape == "socket") {
            painter.setOpacity(0.4);
            drawSocket(painter, area, colour, text);
        } else if (shape == "button") {
            painter.setOpacity(0.4);
            drawPushButton(painter, area, colour, false);
            drawLettering(painter, {area.left() - 6, area.top() - 11, area.width() + 12, 9}, text,
                          material::silkscreen);
        } else {
            drawLettering(painter, area, text, colour, true);
        }
    });
}

} // namespace swordsim
