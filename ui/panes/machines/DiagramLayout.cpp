#include "ui/panes/machines/DiagramLayout.h"

#include "ui/state/Wording.h"

#include <QRegularExpression>

namespace swordsim {
namespace {

using Route = QPolygonF;
constexpr int routePoints = 100;
constexpr double loopHeight = 26;
constexpr qsizetype lettersInLine = 22;
constexpr qsizetype mostLabelLines = 3;
constexpr std::size_t mostArrowsWithLoops = 10;
constexpr std::size_t mostLabelledArrows = 32;
constexpr std::size_t mostArrows = 160;

/// Breaks a condition after its "and" and "or" signs.
QString wrappedCondition(const QString& condition) {
    static const QRegularExpression afterSign(R"((?<=&&|\|\|) )");
    QStringList lines;
    for (const QString& term : condition.split(afterSign)) {
        if (!lines.isEmpty() && lines.back().size() + term.size() < lettersInLine)
            lines.back() += ' ' + term;
        else
            lines.append(term.size() > 2 * lettersInLine ? term.left(2 * lettersInLine) + "…" : term);
    }
    return lines.mid(0, mostLabelLines).join('\n') + (lines.size() > mostLabelLines ? " …" : "");
}

/// A small diagram has a loop on each state that can stay, as in a textbook. A large one is clearer without.
bool hasRoomForLoops(const StateMachine& machine) {
    const auto isBrief = [](const StateMachine::State& state) {
        return qt(state.staysWhen.value_or("")).size() <= lettersInLine;
    };
    return machine.transitions.size() <= mostArrowsWithLoops && !DiagramLayout::isPlaced(machine) &&
           std::ranges::all_of(machine.states, isBrief);
}

/// Makes the machine's arrows. They get their texts and the sizes of their labels, but no places yet.
std::vector<DiagramLayout::Arrow> arrowsOf(const StateMachine& machine, const QFontMetricsF& font) {
    std::vector<DiagramLayout::Arrow> arrows;
    for (const StateMachine::Transition& move : machine.transitions)
        arrows.push_back({move.from, move.to, labelText(move.when, machine.isWritten)});
    const bool hasLoops = hasRoomForLoops(machine);
    for (int state = 0; state < std::ssize(machine.states); ++state)
        if (const std::optional<std::string>& when = machine.states[state].staysWhen; when && hasLoops)
            arrows.push_back({state, state, qt(*when)});
    if (machine.resetState >= 0)
        arrows.push_back({-1, machine.resetState, qt(machine.resetWhen)});
    for (DiagramLayout::Arrow& arrow : arrows)
        if (!arrow.condition.isEmpty() && (arrows.size() <= mostLabelledArrows || arrow.from < 0)) {
            arrow.text = wrappedCondition(arrow.condition);
            arrow.label.setSize(font.size(0, arrow.text) + QSizeF(6, 0));
        }
    return arrows;
}

QSizeF sizeOfStates(const StateMachine& machine, const QFontMetricsF& font) {
    QSizeF size(44, font.height() + 12);
    for (const StateMachine::State& state : machine.states)
        size.setWidth(std::max(size.width(), font.horizontalAdvance(qt(state.name)) + 20));
    return size;
}

QPolygonF arrowHead(const QPointF& from, const QPointF& tip) {
    return QTransform::fromTranslate(tip.x(), tip.y())
        .rotate(-QLineF(from, tip).angle())
        .map(QPolygonF({{1, 0}, {-9, 4}, {-9, -4}}));
}

DiagramLayout statesInRows(const StateMachine& machine, const QSizeF& size) {
    constexpr int perRow = 8;
    constexpr double gap = 12;
    DiagramLayout layout;
    QRectF all;
    for (int index = 0; index < std::ssize(machine.states); ++index) {
        const int row = index / perRow;
        all |= layout.states.emplace_back(
            QPointF(gap + index % perRow * (size.width() + gap), gap + row * (size.height() + gap)), size);
    }
    layout.size = all.size() + QSizeF(2 * gap, 2 * gap);
    return layout;
}

std::vector<QRectF> placeStates(const StateMachine& machine, const QRectF& room, const QFontMetricsF& font) {
    const QSizeF size = sizeOfStates(machine, font);
    QPolygonF grid;
    for (const StateMachine::State& state : machine.states)
        grid << QPointF(state.at.value()[0], state.at.value()[1]);
    const QRectF extent = grid.boundingRect();
    const QPointF pitch(std::min(340.0, (room.width() - size.width()) / std::max(extent.width(), 0.5)),
                        std::min(190.0, (room.height() - size.height()) / std::max(extent.height(), 0.5)));
    std::vector<QRectF> boxes;
    for (const QPointF& place : grid) {
        const QPointF offset = place - extent.center();
        boxes.emplace_back(QPointF(), size);
        boxes.back().moveCenter(room.center() + QPointF(offset.x() * pitch.x(), offset.y() * pitch.y()));
    }
    return boxes;
}

/// Points along a curve from one box to the other that bulges `bend` to its left.
Route curve(const QRectF& from, const QRectF& to, double bend) {
    QPainterPath path(from.center());
    if (from == to) {
        path.cubicTo(from.center() + QPointF(-50, -2 * loopHeight), from.center() + QPointF(50, -2 * loopHeight),
                     to.center());
    } else {
        const QLineF straight(from.center(), to.center());
        const QLineF left = straight.normalVector().unitVector();
        path.quadTo(straight.center() + QPointF(left.dx(), left.dy()) * 2 * bend, to.center());
    }
    Route route;
    for (int step = 0; step <= routePoints; ++step) {
        const QPointF point = path.pointAtPercent(static_cast<double>(step) / routePoints);
        if (!from.adjusted(-1, -1, 1, 1).contains(point) && !to.adjusted(-2, -2, 2, 2).contains(point))
            route << point;
    }
    return route;
}

/// The flattest curve that crosses no other state and stays in the room.
Route findRoute(const QRectF& from, const QRectF& to, bool twoWay, const std::vector<QRectF>& states,
                const QRectF& room) {
    const std::vector<double> bends =
        twoWay ? std::vector{10.0, 30.0, 48.0} : std::vector{0.0, 30.0, -30.0, 48.0, -48.0, 70.0, -70.0};
    for (const double bend : bends) {
        Route route = curve(from, to, bend);
        const auto blocks = [&](const QRectF& state) {
            return state != from && state != to && std::ranges::any_of(route, [&](QPointF point) {
                       return state.adjusted(-4, -4, 4, 4).contains(point);
                   });
        };
        if (std::ranges::none_of(states, blocks) &&
            std::ranges::all_of(route, [&](QPointF point) { return room.contains(point); }))
            return route;
    }
    return curve(from, to, bends.front());
}

/// Places a label near the middle of its own route, where it hides least of the other labels, states and routes.
QRectF placeLabel(QSizeF size, const Route& own, const std::vector<Route>& routes, const std::vector<QRectF>& taken,
                  const QRectF& room) {
    QRectF best;
    double lowest = std::numeric_limits<double>::max();
    for (qsizetype index = 0; index < own.size(); index += 2) {
        for (const QPointF& shift :
             {QPointF(0, 0), QPointF(0.5, 0), QPointF(-0.5, 0), QPointF(0, 0.5), QPointF(0, -0.5)}) {
            QRectF box({}, size);
            box.moveCenter(own[index] + QPointF(shift.x() * size.width(), shift.y() * size.height()));
            double cost = std::abs(static_cast<double>(index) / static_cast<double>(own.size()) - 0.45) * 30 +
                          shift.manhattanLength() * 8 + (room.contains(box) ? 0 : 500);
            for (const QRectF& other : taken) {
                const QRectF overlap = box.adjusted(-2, -1, 2, 1) & other;
                cost += overlap.width() * overlap.height();
            }
            for (const Route& route : routes)
                if (&route != &own)
                    cost += 3.0 * static_cast<double>(
                                      std::ranges::count_if(route, [&](QPointF point) { return box.contains(point); }));
            if (cost < lowest) {
                lowest = cost;
                best = box;
            }
        }
    }
    return best;
}

} // namespace

bool DiagramLayout::isPlaced(const StateMachine& machine) {
    return machine.transitions.size() <= mostArrows &&
           std::ranges::all_of(machine.states, [](const StateMachine::State& state) { return state.at.has_value(); });
}

DiagramLayout DiagramLayout::asPlaced(const StateMachine& machine, const QSizeF& room, const Fonts& fonts) {
    DiagramLayout layout{room, {}, arrowsOf(machine, fonts.label)};
    const QRectF whole({}, room);
    const bool needsTop =
        std::ranges::any_of(layout.arrows, [](const Arrow& arrow) { return arrow.from == arrow.to || arrow.from < 0; });
    layout.states = placeStates(machine, whole.adjusted(14, needsTop ? loopHeight + 8 : 8, -14, -8), fonts.state);

    std::vector<Route> routes;
    std::vector<QRectF> taken = layout.states;
    for (Arrow& arrow : layout.arrows) {
        const bool twoWay = std::ranges::any_of(
            layout.arrows, [&](const Arrow& other) { return other.from == arrow.to && other.to == arrow.from; });
        const QRectF& target = layout.states[arrow.to];
        const QRectF source = arrow.from < 0 ? QRectF(target.topLeft() - QPointF(6, loopHeight), QSizeF(1, 1))
                                             : layout.states[arrow.from];
        const Route& route = routes.emplace_back(findRoute(source, target, twoWay, layout.states, whole));
        if (route.size() < 2)
            continue;
        arrow.line.addPolygon(route);
        arrow.head = arrowHead(route[route.size() - 2], route.back());
        taken.push_back(arrow.head.boundingRect());
    }
    for (std::size_t index = 0; index < routes.size(); ++index)
        if (QRectF& label = layout.arrows[index].label; !label.isEmpty())
            label = taken.emplace_back(placeLabel(label.size(), routes[index], routes, taken, whole));
    return layout;
}

DiagramLayout DiagramLayout::automatic(const StateMachine& machine, schematic::Flow flow, const Fonts& fonts) {
    const QSizeF stateSize = sizeOfStates(machine, fonts.state);
    if (machine.transitions.size() > mostArrows)
        return statesInRows(machine, stateSize);
    DiagramLayout layout{.arrows = arrowsOf(machine, fonts.label)};
    // The reset comes from a dot, which is the first box.
    const int first = machine.resetState < 0 ? 0 : 1;
    schematic::ArrowGraph graph;
    graph.boxes.resize(first, {4, 4});
    graph.boxes.resize(first + machine.states.size(), {stateSize.width(), stateSize.height()});
    for (const Arrow& arrow : layout.arrows)
        graph.arrows.push_back({arrow.from + first, arrow.to + first, {arrow.label.width(), arrow.label.height()}});
    schematic::placeArrowGraph(graph, flow);

    constexpr double margin = 10;
    const auto pointOf = [](const schematic::ArrowGraph::Spot& spot) {
        return QPointF(spot.x + margin, spot.y + margin);
    };
    layout.size = {graph.width + 2 * margin, graph.height + 2 * margin};
    for (std::size_t box = first; box < graph.boxes.size(); ++box)
        layout.states.emplace_back(QPointF(), stateSize).moveCenter(pointOf(graph.boxes[box].centre));
    for (std::size_t index = 0; index < layout.arrows.size(); ++index) {
        const schematic::ArrowGraph::Arrow& placed = graph.arrows[index];
        Arrow& arrow = layout.arrows[index];
        arrow.label.moveCenter(pointOf(placed.label.centre));
        if (placed.curve.empty())
            continue;
        arrow.line.moveTo(pointOf(placed.curve.front()));
        for (std::size_t point = 1; point + 2 < placed.curve.size(); point += 3)
            arrow.line.cubicTo(pointOf(placed.curve[point]), pointOf(placed.curve[point + 1]),
                               pointOf(placed.curve[point + 2]));
        arrow.head = arrowHead(pointOf(placed.curve.back()), pointOf(placed.tip));
        arrow.line.lineTo(QLineF(pointOf(placed.curve.back()), pointOf(placed.tip)).center());
    }
    return layout;
}

} // namespace swordsim
