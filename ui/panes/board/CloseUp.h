#pragma once

#include "core/design/Design.h"

#include <QSizeF>

namespace swordsim {

/// A board with only the lamps and controls that the design uses, placed so that they are as large as can be in `room`.
/// It is the whole board if the design uses none. Where the text would be small, only the parts that have one of the
/// `essential` names are kept, if there are such names.
BoardSpec closeUpOf(const Design& design, QSizeF room, const std::vector<std::string>& essential = {});

} // namespace swordsim
