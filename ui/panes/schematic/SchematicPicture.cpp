#include "ui/panes/schematic/SchematicPicture.h"

#include "core/circuit/ExprText.h"
#include "core/schematic/Values.h"
#include "ui/common/Theme.h"
#include "ui/state/Wording.h"

namespace swordsim {
namespace {

/// Below this scale nobody could read the text, and painting it takes most of the time.
constexpr double smallestScaleWithText = 0.3;
/// From the middle of a line of text down to its baseline.
constexpr double toBaseline = 4;

QLineF lineOf(const schematic::Wire& wire) {
    return QLineF(QLine(wire.from.x, wire.from.y, wire.to.x, wire.to.y));
}

QRectF roomOf(const schematic::Symbol& symbol) {
    return bodyOf(symbol).adjusted(-symbol.left - 4, -symbol.above - 8, symbol.right + 4, symbol.below + 8);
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
    const double letter = schematic::letterWidth * painter.font().pixelSize() / schematic::fontPixels;
    painter.drawText(QPointF(x - share * letter * static_cast<double>(text.size()), middle + toBaseline), text);
}

void writeSmallAt(QPainter& painter, double x, double middle, const QString& text, double share = 0) {
    if (text.isEmpty())
        return;
    painter.setFont(schematicFont(false, 10));
    writeAt(painter, x, middle, text, share);
    painter.setFont(schematicFont(false));
}

} // namespace

SchematicPicture::SchematicPicture(DesignPtr design, const schematic::Sheet& sheet)
    : design_(std::move(design)), drawn_(schematic::draw(design_->circuit(), sheet)),
      shapes_(drawn_.symbols.begin(), drawn_.symbols.end()), controls_(schematic::controlsOf(drawn_, *design_)),
      values_(drawn_.nets.size()), texts_(drawn_.nets.size()) {}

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

bool SchematicPicture::mark(const std::string& source) {
    markedNets_.clear();
    markedSymbols_.clear();
    if (source.empty())
        return false;
    const circuit::Circuit& circuit = design_->circuit();
    const auto isMeant = [&](int variable) {
        const std::string& path = circuit.variables[variable].path;
        return source == path || source.starts_with(path + "[") || source.starts_with(path + ".");
    };
    for (int net = 0; net < std::ssize(drawn_.nets); ++net)
        if (sourceOf(net) == source && drawn_.nets[net].symbol >= 0)
            markedNets_.insert(net);
    const bool isExact = !markedNets_.empty();
    for (int net = 0; !isExact && net < std::ssize(drawn_.nets); ++net)
        for (const schematic::Piece& piece : drawn_.nets[net].carries)
            if (drawn_.nets[net].symbol >= 0 && isMeant(piece.word.variable))
                markedNets_.insert(net);
    for (int index = 0; markedNets_.empty() && index < std::ssize(drawn_.symbols); ++index) {
        const schematic::Symbol& symbol = drawn_.symbols[index];
        const bool isInstance = symbol.kind == schematic::Symbol::Kind::Instance;
        if (isInstance ? circuit.instances[symbol.opens->instance].path == source
                       : std::ranges::any_of(symbol.variables, isMeant))
            markedSymbols_.insert(index);
    }
    return !markedNets_.empty() || !markedSymbols_.empty();
}

std::string SchematicPicture::sourceOf(int net) const {
    for (const schematic::Piece& piece : drawn_.nets[net].carries) {
        const circuit::Variable& variable = design_->circuit().variables[piece.word.variable];
        if (design_->catalog().find(variable.path))
            return circuit::nameOf(piece.word, design_->circuit(), 0) + circuit::partText(variable, piece.lsb, piece.width);
    }
    return {};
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
    constexpr double reach = schematic::grid / 2.0;
    for (const schematic::Wire& wire : drawn_.wires) {
        const QRectF extent = QRectF(lineOf(wire).p1(), lineOf(wire).p2()).normalized();
        if (wire.tap.net >= 0 && extent.adjusted(-reach, -reach, reach, reach).contains(point))
            return wire.tap.net;
    }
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
    const bool isBox = symbol.kind == schematic::Symbol::Kind::Instance || symbol.kind == schematic::Symbol::Kind::Memory;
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
    const bool isHigh = value->isConstant() ? (value->value >> tap.lsb & 1) != 0 : circuit::slice(value, tap.lsb, 1)->is(1);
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
    for (const schematic::Wire& wire : drawn_.wires) {
        const QLineF line = lineOf(wire);
        if (!exposed.intersects(QRectF(line.p1(), line.p2()).normalized().adjusted(-5, -5, 5, 5)))
            continue;
        lines[levelOf(wire.tap)].append(line);
        if (markedNets_.contains(wire.tap.net))
            marked.addPolygon(QPolygonF({line.p1(), line.p2()}));
    }
    painter.strokePath(marked, QPen(faded(theme().changed, 0.55), 8, Qt::SolidLine, Qt::RoundCap));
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
    if (markedSymbols_.contains(index))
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

void SchematicPicture::paintPinTexts(QPainter& painter, const schematic::Symbol& symbol) const {
    const QRectF box = bodyOf(symbol);
    for (const schematic::Pin& pin : symbol.inputs) {
        if (pin.isHidden)
            continue;
        const double y = box.top() + pin.y;
        painter.setPen(theme().dimText);
        if (pin.isBelow)
            writeAt(painter, box.center().x(), box.bottom() - 9, qt(pin.name), 0.5);
        else
            writeAt(painter, box.left() + (pin.role == schematic::Pin::Role::Clock ? 13 : 4), y, qt(pin.name));
        if (pin.isWired()) {
            writeSmallAt(painter, box.left() - 9, y - 8, qt(pin.note), 1);
        } else {
            painter.setPen(pin.isLabelled ? theme().accent : theme().text);
            writeAt(painter, box.left() - 13, y, qt(pin.note), 1);
        }
    }
    const bool isBox = symbol.kind == schematic::Symbol::Kind::Instance || symbol.kind == schematic::Symbol::Kind::Folded;
    if (symbol.outputs.size() == 1 && symbol.outputs.front().tap.width > 1 && symbol.width > 0 && !symbol.isPort() && !isBox) {
        // A slash with a number gives the width of a bus.
        const QPointF slash(box.right() + 9, box.top() + symbol.outputs.front().y);
        painter.setPen(QPen(theme().dimText, 1));
        painter.drawLine(slash + QPointF(-4, 5), slash + QPointF(2, -3));
        writeSmallAt(painter, slash.x(), slash.y() + 8, QString::number(symbol.outputs.front().tap.width));
    }
    for (const schematic::Pin& pin : symbol.outputs) {
        const double y = box.top() + pin.y;
        const schematic::Net& net = drawn_.nets[pin.tap.net];
        painter.setPen(theme().dimText);
        writeAt(painter, box.right() - 4, y, qt(pin.name), 1);
        double x = box.right() + 4;
        if (net.showsName) {
            painter.setPen(theme().text);
            writeAt(painter, x, y - 8, qt(net.name));
            x += schematic::letterWidth * static_cast<double>(qt(net.name).size() + 1);
        }
        painter.setPen(levelOf(pin.tap) == Level::Low ? theme().dimText : penOf(levelOf(pin.tap)).color());
        writeAt(painter, x, y - 8, texts_[pin.tap.net]);
    }
}

void SchematicPicture::paintTexts(QPainter& painter, int index) const {
    using Kind = schematic::Symbol::Kind;
    const schematic::Symbol& symbol = drawn_.symbols[index];
    const QRectF box = bodyOf(symbol);
    paintPinTexts(painter, symbol);
    painter.setPen(theme().text);
    if (symbol.isAdder()) {
        painter.setFont(schematicFont(true, 20));
        writeAt(painter, box.center().x() + 4, box.center().y() + 2, qt(symbol.text), 0.5);
        painter.setFont(schematicFont(false));
    } else if (symbol.isPort()) {
        writeAt(painter, box.left() + 5, box.center().y(), qt(symbol.text));
    } else {
        const bool isBox = symbol.kind == Kind::Instance || symbol.kind == Kind::Folded || symbol.kind == Kind::Memory;
        writeAt(painter, box.center().x(), isBox ? box.top() + 10 : box.center().y(), qt(symbol.text), 0.5);
    }
    if (!symbol.caption.empty()) {
        painter.setFont(schematicFont(true));
        writeAt(painter, box.center().x(), box.top() - 9, qt(symbol.caption), 0.5);
        painter.setFont(schematicFont(false));
    }
    if (symbol.kind != Kind::Output)
        return;
    if (const schematic::Tap& tap = symbol.inputs.front().tap; tap.net >= 0 && tap.bits == drawn_.nets[tap.net].width) {
        painter.setPen(levelOf(tap) == Level::Low ? theme().dimText : penOf(levelOf(tap)).color());
        writeAt(painter, box.right() + 5, box.center().y(), texts_[tap.net]);
    }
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
