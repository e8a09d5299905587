#pragma once

#include "core/teaching/Lesson.h"

namespace swordsim {

/// Runs every step without a window, and gives each claim that does not hold, with its line and what was found.
/// Throws Error if a step cannot be set up.
std::vector<Error> checkLesson(const Lesson& lesson);

} // namespace swordsim
