#include "ui/panes/schematic/SchematicPicture.h"

#include "core/schematic/Values.h"
#include "ui/common/Theme.h"
#include "ui/state/Wording.h"

namespace swordsim {
namespace {

/// Below this scale nobody could read the text, and painting it takes most of the time.
constexpr double smallestScaleWithText = 0.3;
/// The distance from the middle of a line of text down to its baseline.
constexpr double toBaseline = 4;

QLineF lineOf(const schematic::Wire& wire) {
    return QLineF(QLine(wire.from.x, wire.from.y, wire.to.x, wire.to.y));
}

/// The wire's rectangle, with a margin within which a click still hits the wire.
QRectF extentOf(const schematic::Wire& wire) {
    constexpr double reach = schematic::grid / 2.0;
    return QRectF(lineOf(wire).p1(), lineOf(wire).p2()).normalized().adjusted(-reach, -reach, reach, reach);
}

QPointF pointOf(const schematic::Point& point) {
    return QPoint(point.x, point.y);
}

QRectF roomOf(const schematic::Symbol& symbol) {
    return bodyOf(symbol).adjusted(-symbol.left - 4, -symbol.above - 30, symbol.right + 4, symbol.below + 30);
}

QFont schematicFont(bool isBold, int pixels = schematic::fontPixels) {
    QFont font = theme().monoFont;
    font.setPixelSize(pixels);
    font.setBold(isBold);
    font.setHintingPreference(QFont::PreferNoHinting);
    return font;
}

/// `share` says how much of the text lies to the left of x: 0, a half or all.
void writeAt(QPainter& painter, double x, double middle, const QString& text, double share = 0) {
    if (text.isEmpty())
        return;
    const double width = schematic::textWidth(text.toStdString()) * painter.font().pixelSize() / schematic::fontPixels;
    painter.drawText(QPointF(x - share * width, middle + toBaseline), text);
}

} // namespace

SchematicPicture::SchematicPicture(DesignPtr design, const schematic::Sheet& sheet)
    : design_(std::move(design)), drawn_(schematic::draw(design_->circuit(), sheet)),
      shapes_(drawn_.symbols.begin(), drawn_.symbols.end()), controls_(schematic::controlsOf(drawn_, *design_)),
      values_(drawn_.nets.size()), texts_(drawn_.nets.size()) {
    for (const schematic::Symbol& symbol : drawn_.symbols)
        for (const schematic::Pin& pin : symbol.inputs)
            if (pin.isLabelled)
                labelledNets_.insert(pin.tap.net);
}

bool SchematicPicture::showValues(const StateView& state) {
    schematic::Values values(drawn_, *design_, state);
    bool hasChanged = !std::exchange(hasValues_, true);
    for (int net = 0; net < std::ssize(drawn_.nets); ++net) {
        const circuit::ExprPtr value = values.ofNet(net);
        if (circuit::same(value, values_[net]))
            continue;
        values_[net] = value;
        texts_[net] = qt(schematic::valueText(value, drawn_.nets[net], design_->circuit()));
        hasChanged = true;
    }
    return hasChanged;
}

bool SchematicPicture::mark(const std::vector<std::string>& sources) {
    marks_ = {};
    for (const std::string& source : sources) {
        schematic::Marks marks = schematic::marksOf(drawn_, design_->circuit(), source);
        marks_.nets.merge(marks.nets);
        marks_.symbols.merge(marks.symbols);
    }
    return !marks_.empty();
}

QRectF SchematicPicture::markedArea() const {
    QRectF area;
    for (const schematic::Wire& wire : drawn_.wires)
        if (marks_.nets.contains(wire.tap.net))
            area |= extentOf(wire);
    for (const int symbol : marks_.symbols)
        area |= bodyOf(drawn_.symbols[symbol]);
    return area;
}

std::vector<schematic::Control> SchematicPicture::controlsOf(int symbol) const {
    const auto found = controls_.find(symbol);
    return found == controls_.end() ? std::vector<schematic::Control>() : found->second;
}

int SchematicPicture::symbolAt(const QPointF& point) const {
    for (int index = 0; index < std::ssize(drawn_.symbols); ++index)
        if (bodyOf(drawn_.symbols[index]).contains(point))
            return index;
    return -1;
}

int SchematicPicture::netAt(const QPointF& point) const {
    for (const schematic::Wire& wire : drawn_.wires)
        if (wire.tap.net >= 0 && extentOf(wire).contains(point))
            return wire.tap.net;
    // A name in the place of a wire stands for the net too.
    for (const schematic::Symbol& symbol : drawn_.symbols)
        for (const schematic::Pin& pin : symbol.inputs)
            if (pin.isLabelled && QRectF(symbol.x - symbol.left, symbol.y + pin.y - 8, symbol.left, 16).contains(point))
                return pin.tap.net;
    const int index = symbolAt(point);
    if (index < 0)
        return -1;
    const schematic::Symbol& symbol = drawn_.symbols[index];
    if (symbol.kind == schematic::Symbol::Kind::Output)
        return symbol.inputs.front().tap.net;
    const bool isBox =
        symbol.kind == schematic::Symbol::Kind::Instance || symbol.kind == schematic::Symbol::Kind::Memory;
    return symbol.outputs.size() == 1 && !isBox ? symbol.outputs.front().tap.net : -1;
}

SchematicPicture::Level SchematicPicture::levelOf(const schematic::Tap& tap) const {
    if (tap.constant)
        return Level::Unknown;
    if (tap.bits > 1)
        return Level::Bus;
    const circuit::ExprPtr& value = values_[tap.net];
    if (!value)
        return Level::Unknown;
    const bool isHigh =
        value->isConstant() ? (value->value >> tap.lsb & 1) != 0 : circuit::slice(value, tap.lsb, 1)->is(1);
    return isHigh ? Level::High : Level::Low;
}

QPen SchematicPicture::penOf(Level level) const {
    if (level == Level::Bus)
        return {hasValues_ ? mixed(theme().accent, theme().screen, 0.2) : theme().dimText, 2.8};
    if (level == Level::High)
        return {theme().good, 2};
    return {level == Level::Low ? theme().faintText : theme().dimText, 1.2};
}

void SchematicPicture::paintWires(QPainter& painter, const QRectF& exposed) const {
    std::map<Level, QList<QLineF>> lines;
    QPainterPath marked;
    QPainterPath pointed;
    for (const schematic::Wire& wire : drawn_.wires) {
        const QLineF line = lineOf(wire);
        if (!exposed.intersects(extentOf(wire)))
            continue;
        lines[levelOf(wire.tap)].append(line);
        if (marks_.nets.contains(wire.tap.net))
            marked.addPolygon(QPolygonF({line.p1(), line.p2()}));
        else if (pointedNet_ >= 0 && wire.tap.net == pointedNet_)
            pointed.addPolygon(QPolygonF({line.p1(), line.p2()}));
    }
    painter.strokePath(marked, QPen(faded(theme().changed, 0.55), 8, Qt::SolidLine, Qt::RoundCap));
    painter.strokePath(pointed, QPen(faded(theme().text, 0.25), 8, Qt::SolidLine, Qt::RoundCap));
    for (const auto& [level, some] : lines) {
        painter.setPen(penOf(level));
        painter.drawLines(some);
    }
    painter.setPen(Qt::NoPen);
    for (const schematic::Junction& junction : drawn_.junctions) {
        const Level level = levelOf(drawn_.wholeOf(junction.net));
        const double radius = level == Level::Bus ? 4 : 3.2;
        painter.setBrush(penOf(level).color());
        painter.drawEllipse(QPointF(junction.at.x, junction.at.y), radius, radius);
    }
}

void SchematicPicture::paintBody(QPainter& painter, int index) const {
    using Kind = schematic::Symbol::Kind;
    const schematic::Symbol& symbol = drawn_.symbols[index];
    const SymbolShape& shape = shapes_[index];
    QColor fill = symbol.opens ? mixed(theme().pane, theme().accent, 0.12) : theme().pane;
    QPen pen(theme().text, 1.5, Qt::SolidLine, Qt::FlatCap, Qt::RoundJoin);
    if (symbol.isPort()) {
        const schematic::Pin& pin = symbol.kind == Kind::Output ? symbol.inputs.front() : symbol.outputs.front();
        fill = levelOf(pin.tap) == Level::High ? mixed(theme().screen, theme().good, 0.35) : fill;
        pen = hasValues_ && controls_.contains(index) ? QPen(theme().accent, 2) : QPen(theme().dimText, 1.2);
    }
    if (marks_.symbols.contains(index))
        painter.strokePath(shape.body, QPen(faded(theme().changed, 0.55), 9));
    painter.strokePath(shape.marks, pen);
    painter.setPen(pen);
    painter.setBrush(fill);
    if (symbol.kind == Kind::Folded || symbol.kind == Kind::Undriven)
        painter.setPen(QPen(pen.color(), pen.widthF(), Qt::DashLine));
    painter.drawPath(shape.body);
    painter.setPen(pen);
    if (symbol.kind != Kind::Gate)
        painter.strokePath(shape.marks, pen);
    painter.drawPath(shape.bubbles);
}

void SchematicPicture::paintValue(QPainter& painter, const QPointF& start, const schematic::Tap& tap) const {
    painter.setPen(levelOf(tap) == Level::Low ? theme().dimText : penOf(levelOf(tap)).color());
    writeAt(painter, start.x(), start.y(), texts_[tap.net]);
}

void SchematicPicture::paintInputTexts(QPainter& painter, const schematic::Symbol& symbol) const {
    for (const schematic::Pin& pin : symbol.inputs) {
        if (pin.isHidden)
            continue;
        const QPointF at = pointOf(symbol.inputPoint(pin));
        painter.setPen(theme().dimText);
        if (pin.isBelow || pin.isVertical)
            writeAt(painter, at.x(), at.y() + (pin.isBelow ? -9 : 9), qt(pin.name), 0.5);
        else
            writeAt(painter, at.x() + (pin.role == schematic::Pin::Role::Clock ? 13 : 4), at.y(), qt(pin.name));
        if (!pin.isWired())
            painter.setPen(pin.isLabelled ? theme().accent : theme().text);
        if (pin.isVertical)
            writeAt(painter, at.x(), at.y() - 18, qt(pin.note), 0.5);
        else if (pin.isWired())
            writeAt(painter, symbol.x - 9, symbol.y + pin.y - 8, qt(pin.note), 1);
        else
            writeAt(painter, symbol.x - 13, symbol.y + pin.y, qt(pin.note), 1);
    }
}

void SchematicPicture::paintOutputTexts(QPainter& painter, const schematic::Symbol& symbol) const {
    for (const schematic::Pin& pin : symbol.outputs) {
        const QPointF at = pointOf(symbol.outputPoint(pin));
        const schematic::Net& net = drawn_.nets[pin.tap.net];
        // A name that other pins refer to has their colour.
        const bool isLabel = labelledNets_.contains(pin.tap.net);
        painter.setPen(isLabel && pin.name == net.name ? theme().accent : theme().dimText);
        if (pin.isVertical) {
            writeAt(painter, at.x(), at.y() - 9, qt(pin.name), 0.5);
            paintValue(painter, at + QPointF(5, 14), pin.tap);
            continue;
        }
        writeAt(painter, at.x() - 4, at.y(), qt(pin.name), 1);
        // A slash with a number gives the width of a bus. Under a value it would look like a fraction.
        if (net.width > 1 && !hasValues_ && symbol.outputs.size() == 1 && symbol.width > 0 && !symbol.isPort()) {
            painter.drawLine(at + QPointF(4, 5), at + QPointF(10, -3));
            writeAt(painter, at.x() + 9, at.y() + 10, QString::number(net.width));
        }
        QPointF start = at + QPointF(4, -9);
        if (net.showsName) {
            painter.setPen(isLabel ? theme().accent : theme().text);
            writeAt(painter, start.x(), start.y(), qt(net.name));
            start.rx() += schematic::textWidth(net.name + " ");
        }
        paintValue(painter, start, pin.tap);
    }
}

void SchematicPicture::paintTexts(QPainter& painter, int index) const {
    using Kind = schematic::Symbol::Kind;
    const schematic::Symbol& symbol = drawn_.symbols[index];
    const QRectF box = bodyOf(symbol);
    const QPointF centre = box.center();
    paintInputTexts(painter, symbol);
    paintOutputTexts(painter, symbol);
    painter.setPen(theme().text);
    if (symbol.isAdder()) {
        painter.setFont(schematicFont(true, 20));
        writeAt(painter, centre.x() + 4, centre.y() + 2, qt(symbol.text), 0.5);
        painter.setFont(schematicFont(false));
    } else if (symbol.isPort()) {
        writeAt(painter, centre.x() - (isUpright(symbol) ? 0 : 3), centre.y(), qt(symbol.text), 0.5);
    } else if (symbol.isStage) {
        writeAt(painter, centre.x(), box.top() + 48, qt(symbol.text), 0.5);
    } else {
        const bool isBox = symbol.kind == Kind::Instance || symbol.kind == Kind::Folded || symbol.kind == Kind::Memory;
        writeAt(painter, centre.x(), isBox ? box.top() + 10 : centre.y(), qt(symbol.text), 0.5);
    }
    if (!symbol.caption.empty()) {
        painter.setFont(schematicFont(true));
        writeAt(painter, centre.x(), box.top() + (symbol.isStage ? 33 : -9), qt(symbol.caption), 0.5);
        painter.setFont(schematicFont(false));
    }
    if (symbol.kind != Kind::Output || isUpright(symbol))
        return;
    if (const schematic::Tap& tap = symbol.inputs.front().tap; tap.net >= 0 && tap.bits == drawn_.nets[tap.net].width)
        paintValue(painter, {box.right() + 5, centre.y()}, tap);
}

void SchematicPicture::paint(QPainter& painter, const QRectF& exposed) const {
    paintWires(painter, exposed);
    painter.setFont(schematicFont(false));
    const bool hasText = painter.transform().m11() >= smallestScaleWithText;
    for (int index = 0; index < std::ssize(drawn_.symbols); ++index) {
        if (!exposed.intersects(roomOf(drawn_.symbols[index])))
            continue;
        paintBody(painter, index);
        if (hasText)
            paintTexts(painter, index);
    }
}

Drawing SchematicPicture::drawing() const {
    return {qt(drawn_.sheet.title), size(), [this](QPainter& painter) {
                painter.fillRect(QRectF({}, size()), theme().screen);
                paint(painter, QRectF({}, size()));
            }};
}

} // namespace swordsim
