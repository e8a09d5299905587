#include "ui/common/Style.h"
#include "ui/panes/board/Materials.h"
#include "ui/panes/board/Parts.h"
#include "ui/state/Wording.h"

namespace swordsim {
namespace {

/// Lettering is laid out at this size and then scaled, so that it has the same shape at every zoom.
constexpr int designSize = 64;

QFont letteringFont(bool bold) {
    QFont font = unscaledFont(designSize, bold);
    font.setHintingPreference(QFont::PreferNoHinting);
    return font;
}

} // namespace

QRectF areaOf(const PartSpec& part) {
    return {part.area.x, part.area.y, part.area.width, part.area.height};
}

QString look(const PartSpec& part, std::string_view key, const QString& otherwise) {
    const auto found = part.look.find(key);
    return found == part.look.end() ? otherwise : qt(found->second);
}

QRectF columnOf(const QRectF& area, int index, int count) {
    const double width = area.width() / count;
    return {area.left() + index * width, area.top(), width, area.height()};
}

QRectF namedCell(const PartSpec& part, const NamedCells& cells, int place) {
    const QRectF area = areaOf(part).adjusted(0, cells.heading, 0, 0);
    const int rows = std::max(1, qRound(area.height() / cells.cell.height()));
    const int columns = (cells.count + rows - 1) / rows;
    const int row = place / columns;
    const double height = area.height() / rows;
    return columnOf({area.left(), area.top() + row * height, area.width(), height}, place % columns, columns);
}

QRectF squareAt(QPointF centre, double side) {
    return {centre.x() - side / 2, centre.y() - side / 2, side, side};
}

QBrush steel(const QRectF& area) {
    QLinearGradient sheen(area.topLeft(), area.bottomRight());
    sheen.setColorAt(0, material::steelLight);
    sheen.setColorAt(1, material::steelDark);
    return sheen;
}

void fillRounded(QPainter& painter, const QRectF& area, double radius, const QBrush& brush) {
    painter.setPen(Qt::NoPen);
    painter.setBrush(brush);
    painter.drawRoundedRect(area, radius, radius);
}

void fillDisc(QPainter& painter, QPointF centre, double radius, const QBrush& brush) {
    painter.setPen(Qt::NoPen);
    painter.setBrush(brush);
    painter.drawEllipse(centre, radius, radius);
}

void drawLettering(QPainter& painter, const QRectF& area, const QString& text, const QColor& colour, bool bold) {
    const QFont font = letteringFont(bold);
    const double width = std::max(1.0, QFontMetricsF(font).horizontalAdvance(text));
    const double scale = area.height() / designSize;
    painter.save();
    painter.translate(area.center());
    painter.scale(std::min(scale, area.width() / width), scale);
    painter.setFont(font);
    painter.setPen(colour);
    painter.drawText(QPointF(-width / 2, designSize * 0.33), text);
    painter.restore();
}

double letteringWidth(const QString& text, double height) {
    return QFontMetricsF(letteringFont(false)).horizontalAdvance(text) * height / designSize;
}

double tagWidth(const QString& text) {
    return letteringWidth(text, largeLetteringHeight) + 8;
}

void drawPushButton(QPainter& painter, const QRectF& area, const QColor& cap, bool down) {
    const double side = area.width();
    fillRounded(painter, area, side * 0.1, down ? QBrush(material::pressed) : steel(area));
    const QRectF rivets = squareAt(area.center(), side * 0.74);
    for (const QPointF& rivet : {rivets.topLeft(), rivets.topRight(), rivets.bottomLeft(), rivets.bottomRight()})
        fillDisc(painter, rivet, side * 0.055, material::plasticEdge);
    const double radius = side * (down ? 0.25 : 0.33);
    QRadialGradient dome(area.center() - QPointF(radius, radius) / 3, radius * 1.3);
    dome.setColorAt(0,
                    down ? cap : QColor::fromHslF(cap.hslHueF(), cap.hslSaturationF(), cap.lightnessF() * 0.8F + 0.2F));
    dome.setColorAt(1, cap);
    fillDisc(painter, area.center(), radius, dome);
}

} // namespace swordsim
