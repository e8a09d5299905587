#pragma once

#include "core/design/Design.h"

namespace swordsim {

/// Two columns, or two values, whose names look like a place on the monitor: `ball_x` and `ball_y`.
struct Position {
    std::size_t x = 0;
    std::size_t y = 0;
};

/// Every such pair, in the order of its x.
std::vector<Position> findPositions(const std::vector<Manifest::Value>& values);

/// The likely outline of a table's row. Its size comes from columns such as `width` or `right`. A position that is too
/// narrow to be in pixels counts the cells of a grid, whose size is looked up in the circuit. With neither, the outline
/// is a small square round the position.
Manifest::Outline guessOutline(const Design& design, const Manifest::Table& table, Position position);
/// The same for two values.
Manifest::Outline guessOutline(const Design& design, const Manifest::Value& x, const Manifest::Value& y);

} // namespace swordsim
