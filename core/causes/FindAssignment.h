#pragma once

#include "core/causes/Cause.h"
#include "core/causes/Rounds.h"

namespace swordsim::causes {

Reading readingOf(const Value& value, const Type& type);

/// Fills in the kind, the origin, the place and the operands of the cause of a part, which got its value between two
/// neighbouring rounds. For a part that has not changed, both are the same round.
void findAssignment(Cause& cause, const Stretch& stretch, const Part& part, const Rounds& before, const Rounds& after);

} // namespace swordsim::causes
