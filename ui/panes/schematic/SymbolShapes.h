#pragma once

#include "core/schematic/Schematic.h"

#include <QPainterPath>

namespace swordsim {

/// The lines of a symbol, in the schematic's coordinates.
struct SymbolShape {
    explicit SymbolShape(const schematic::Symbol& symbol);

    QPainterPath body;
    QPainterPath marks;   ///< Lines that are not filled, such as a clock's wedge.
    QPainterPath bubbles; ///< The small circles on inverted pins.
};

QRectF bodyOf(const schematic::Symbol& symbol);
/// True for a port whose wire is vertical.
bool isUpright(const schematic::Symbol& symbol);

} // namespace swordsim
