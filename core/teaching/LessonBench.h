#pragma once

#include "core/capture/Recording.h"
#include "core/design/Design.h"
#include "core/teaching/Lesson.h"

#include <stop_token>

namespace swordsim {

/// Runs a step's test bench, on any thread. Throws Error, also if the run lacks a signal that the step names.
RecordingPtr recordLessonBench(const Lesson::Bench& bench, const Design& design, const std::stop_token& stop = {});

} // namespace swordsim
