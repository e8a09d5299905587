#pragma once

#include "core/base/Problem.h"

#include <QString>

namespace swordsim {

Problems parseVerilatorMessages(const QString& text);

inline bool isError(const Problem& problem) {
    return problem.severity == Problem::Severity::Error;
}

/// Drops repeats, and puts the most useful first.
void putInOrder(Problems& problems);

} // namespace swordsim
