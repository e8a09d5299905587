#pragma once

#include "core/schedule/Plan.h"

namespace swordsim::schedule {

/// Cuts a task's statements into the smallest parts that can run apart. Each variable is written by one part. In logic,
/// a part may read the finished value of another part's wire.
std::vector<Statements> splitByVariable(const Statements& statements, const Circuit& circuit, bool isLogic);

/// Adds statements that are independent of those in `to`, and shares the choices that both make.
void mergeInto(Statements& to, Statements more);

} // namespace swordsim::schedule
