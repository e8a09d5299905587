#pragma once

#include "core/base/Problem.h"

#include <QString>

namespace swordsim {

Problems parseVerilatorMessages(const QString& text);

/// Drops repeats, and puts the most useful first.
void putInOrder(Problems& problems);

} // namespace swordsim
