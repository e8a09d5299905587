#pragma once

#include "core/teaching/Lesson.h"
#include "ui/common/Tiles.h"

namespace swordsim {

/// The name of the dock that shows one of lessonPanes().
QString dockOfLessonPane(const QString& pane);
/// The text has the left side, and the step's rows share the rest of a window of this height. The analyzer
/// gets room for this many lanes.
Tile tilesOfStep(const Lesson::Step& step, int lanes, int height);

} // namespace swordsim
