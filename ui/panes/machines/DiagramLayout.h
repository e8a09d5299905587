#pragma once

#include "core/design/StateMachine.h"
#include "core/schematic/Graphviz.h"

#include <QFontMetricsF>
#include <QPainterPath>

namespace swordsim {

/// Where a machine's states, arrows and labels go.
struct DiagramLayout {
    struct Arrow {
        int from = -1; ///< It is -1 for the reset.
        int to = 0;
        QString condition;
        QString text; ///< The condition, broken into lines, and cut short if it is long.
        QPainterPath line;
        QPolygonF head;
        QRectF label;
    };
    struct Fonts {
        QFontMetricsF state;
        QFontMetricsF label;
    };

    /// True if design.toml gives every state a place.
    static bool isPlaced(const StateMachine& machine);
    /// Uses the places of design.toml, spread out to fill `room`.
    static DiagramLayout asPlaced(const StateMachine& machine, const QSizeF& room, const Fonts& fonts);
    /// Has Graphviz choose the places. A machine with too many transitions gets no arrows.
    static DiagramLayout automatic(const StateMachine& machine, schematic::Flow flow, const Fonts& fonts);

    QSizeF size;
    std::vector<QRectF> states; ///< In the machine's order.
    std::vector<Arrow> arrows;
};

} // namespace swordsim
