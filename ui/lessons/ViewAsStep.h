#pragma once

#include "ui/lessons/LessonPlayer.h"

#include <QMainWindow>

namespace swordsim {

/// The step, still without a text, that brings back what the window shows now. Throws Error if no step can.
Lesson::Step viewAsStep(const Workbench& workbench, const Project& project, const LessonPlayer& player,
                        const QMainWindow& window);

} // namespace swordsim
