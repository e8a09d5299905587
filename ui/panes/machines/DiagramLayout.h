#pragma once

#include "core/design/Manifest.h"

#include <QFontMetricsF>
#include <QPainterPath>

namespace swordsim {

/// Where a machine's states, arrows and labels go in a rectangle. Both lists are in the manifest's order.
struct DiagramLayout {
    struct Arrow {
        QPainterPath line;
        QPolygonF head;
        QRectF label;
    };

    DiagramLayout() = default;
    DiagramLayout(const Manifest::Machine& machine, const QRectF& room, const QFontMetricsF& stateFont,
                  const QFontMetricsF& labelFont);

    std::vector<QRectF> states;
    std::vector<Arrow> arrows;
};

} // namespace swordsim
