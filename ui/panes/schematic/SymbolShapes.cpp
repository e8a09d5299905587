#include "ui/panes/schematic/SymbolShapes.h"

namespace swordsim {
namespace {

constexpr double bubbleRadius = 4;

QPainterPath closedPath(const QPolygonF& corners) {
    QPainterPath path;
    path.addPolygon(corners);
    path.closeSubpath();
    return path;
}

/// The hollow back of an OR gate, from the bottom to the top.
void addHollowBack(QPainterPath& path, const QRectF& box, double depth) {
    path.quadTo({box.left() + 2 * depth, box.center().y()}, box.topLeft());
}

void shapeGate(SymbolShape& shape, const schematic::Symbol& gate) {
    constexpr double depth = 7;
    QRectF box = bodyOf(gate).adjusted(0, 1, 0, -1);
    const double middle = box.center().y();
    if (gate.outputs.front().isInverted) {
        box.setRight(box.right() - 2 * bubbleRadius);
        shape.bubbles.addEllipse({box.right() + bubbleRadius, middle}, bubbleRadius, bubbleRadius);
    }
    if (gate.op == circuit::Op::Not) {
        shape.body = closedPath({{box.left(), middle - 12}, {box.right(), middle}, {box.left(), middle + 12}});
        return;
    }
    if (gate.op == circuit::Op::And) {
        const double radius = std::min(box.height() / 2, box.width() * 0.6);
        shape.body.moveTo(box.topLeft());
        shape.body.arcTo(QRectF(box.right() - 2 * radius, box.top(), 2 * radius, box.height()), 90, -180);
        shape.body.lineTo(box.bottomLeft());
        shape.body.closeSubpath();
        return;
    }
    // Each wire goes on to the hollow back.
    for (const schematic::Pin& pin : gate.inputs) {
        const double along = (gate.y + pin.y - box.top()) / box.height();
        shape.marks.moveTo(box.left(), gate.y + pin.y);
        shape.marks.lineTo(box.left() + 4 * depth * along * (1 - along), gate.y + pin.y);
    }
    if (gate.op == circuit::Op::Xor) {
        shape.marks.moveTo(box.bottomLeft());
        addHollowBack(shape.marks, box, depth);
        box.setLeft(box.left() + 6);
    }
    const double shoulder = box.left() + box.width() * 0.72;
    shape.body.moveTo(box.topLeft());
    shape.body.quadTo({shoulder, box.top()}, {box.right(), middle});
    shape.body.quadTo({shoulder, box.bottom()}, box.bottomLeft());
    addHollowBack(shape.body, box, depth);
}

QPainterPath outlineOf(const schematic::Symbol& symbol) {
    using Kind = schematic::Symbol::Kind;
    const QRectF box = bodyOf(symbol);
    const double left = box.left();
    const double right = box.right();
    const double middle = box.center().y();
    QPainterPath path;
    if (isUpright(symbol)) {
        path.addRoundedRect(box, 5, 5);
        return path;
    }
    if (symbol.kind == Kind::Input || symbol.kind == Kind::Output)
        return closedPath({{left, middle - 9},
                           {right - 8, middle - 9},
                           {right, middle},
                           {right - 8, middle + 9},
                           {left, middle + 9}});
    if (symbol.kind == Kind::Multiplexer)
        return closedPath({box.topLeft(), {right, box.top() + 14}, {right, box.bottom() - 14}, box.bottomLeft()});
    if (symbol.isAdder())
        return closedPath({{left, box.top() - 2},
                           {right, box.top() + 16},
                           {right, box.bottom() - 16},
                           {left, box.bottom() + 2},
                           {left, middle + 8},
                           {left + 10, middle},
                           {left, middle - 8}});
    if (symbol.kind == Kind::Undriven)
        path.addRect(box.adjusted(0, 2, 0, -2));
    else if (symbol.kind == Kind::Operator || symbol.kind == Kind::Folded)
        path.addRoundedRect(box, 9, 9);
    else
        path.addRect(box);
    return path;
}

} // namespace

QRectF bodyOf(const schematic::Symbol& symbol) {
    return QRectF(QRect(symbol.x, symbol.y, symbol.width, symbol.height));
}

bool isUpright(const schematic::Symbol& symbol) {
    return symbol.isPort() && (symbol.inputs.empty() ? symbol.outputs : symbol.inputs).front().isVertical;
}

SymbolShape::SymbolShape(const schematic::Symbol& symbol) {
    if (symbol.kind == schematic::Symbol::Kind::Gate) {
        shapeGate(*this, symbol);
        return;
    }
    if (symbol.kind != schematic::Symbol::Kind::Part)
        body = outlineOf(symbol);
    const QRectF box = bodyOf(symbol);
    for (const schematic::Pin& pin : symbol.inputs) {
        const double y = box.top() + pin.y;
        if (pin.role == schematic::Pin::Role::Clock)
            marks.addPolygon(QPolygonF({{box.left(), y - 6}, {box.left() + 9, y}, {box.left(), y + 6}}));
        if (pin.isInverted && pin.isBelow)
            bubbles.addEllipse({box.center().x(), box.bottom() + bubbleRadius}, bubbleRadius, bubbleRadius);
        else if (pin.isInverted)
            bubbles.addEllipse({box.left() - bubbleRadius, y}, bubbleRadius, bubbleRadius);
        if (pin.isBelow && symbol.kind == schematic::Symbol::Kind::Multiplexer)
            marks.addPolygon(
                QPolygonF(QList<QPointF>{{box.center().x(), box.bottom()}, {box.center().x(), box.bottom() - 7}}));
    }
    const bool hasTitle =
        symbol.kind == schematic::Symbol::Kind::Memory || symbol.kind == schematic::Symbol::Kind::Instance;
    if (hasTitle && !symbol.isStage)
        marks.addPolygon(QPolygonF(QList<QPointF>{{box.left(), box.top() + 19}, {box.right(), box.top() + 19}}));
}

} // namespace swordsim
