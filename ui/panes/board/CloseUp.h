#pragma once

#include "core/design/Design.h"

#include <QSizeF>

namespace swordsim {

/// A board with only the lamps and controls that the design uses, placed so that they are as large as can be in `room`.
/// It is the whole board if the design uses none.
BoardSpec closeUpOf(const Design& design, QSizeF room);

} // namespace swordsim
