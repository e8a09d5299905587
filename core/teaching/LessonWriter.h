#pragma once

#include "core/design/Design.h"
#include "core/teaching/Lesson.h"

namespace swordsim {

/// Adds a step, without its claims, to the end of a lesson's file, which is made if there is none. `design` is the
/// step's. Throws Error if the lesson would then not open, and leaves the file as it was.
void appendStep(const QString& path, const Lesson::Step& step, const DesignPtr& design);

} // namespace swordsim
