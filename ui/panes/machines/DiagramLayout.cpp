#include "ui/panes/machines/DiagramLayout.h"

#include "ui/state/Wording.h"

namespace swordsim {
namespace {

using Route = QPolygonF;
constexpr int routePoints = 100;
constexpr double loopHeight = 26;

std::vector<QRectF> placeStates(const Manifest::Machine& machine, const QRectF& room, const QFontMetricsF& font) {
    QPolygonF grid;
    QSizeF size(44, font.height() + 12);
    for (const Manifest::Machine::State& state : machine.states) {
        grid << QPointF(state.column, state.row);
        size.setWidth(std::max(size.width(), font.horizontalAdvance(qt(state.name.text)) + 20));
    }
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

/// On its own route and near the middle, where it hides least of the other labels, states and routes.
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

DiagramLayout::DiagramLayout(const Manifest::Machine& machine, const QRectF& room, const QFontMetricsF& stateFont,
                             const QFontMetricsF& labelFont) {
    const bool loops =
        std::ranges::any_of(machine.transitions, [](const auto& move) { return move.from.text == move.to.text; });
    states = placeStates(machine, room.adjusted(14, loops ? loopHeight + 8 : 8, -14, -8), stateFont);
    std::map<std::string, QRectF> boxes;
    for (std::size_t index = 0; index < states.size(); ++index)
        boxes[machine.states[index].name.text] = states[index];

    std::vector<Route> routes;
    std::vector<QRectF> taken = states;
    for (const Manifest::Machine::Transition& move : machine.transitions) {
        const bool twoWay = std::ranges::any_of(machine.transitions, [&](const auto& other) {
            return other.from.text == move.to.text && other.to.text == move.from.text;
        });
        const Route& route =
            routes.emplace_back(findRoute(boxes[move.from.text], boxes[move.to.text], twoWay, states, room));
        Arrow& arrow = arrows.emplace_back();
        if (route.size() < 2)
            continue;
        arrow.line.addPolygon(route);
        const double heading = QLineF(route[route.size() - 2], route.back()).angle();
        arrow.head = QTransform::fromTranslate(route.back().x(), route.back().y())
                         .rotate(-heading)
                         .map(QPolygonF({{1, 0}, {-8, 4}, {-8, -4}}));
        taken.push_back(arrow.head.boundingRect());
    }
    for (std::size_t index = 0; index < arrows.size(); ++index) {
        const QString text = designText(machine.transitions[index].label);
        if (!text.isEmpty())
            arrows[index].label = taken.emplace_back(placeLabel(
                {labelFont.horizontalAdvance(text) + 4, labelFont.height()}, routes[index], routes, taken, room));
    }
}

} // namespace swordsim
