#pragma once

#include "core/files/Choices.h"
#include "core/teaching/Mark.h"

namespace swordsim {

/// Builds one hand-in and runs the script on it, in this process. Each finding goes to `tell` at once as a line of
/// JSON, so that what was checked still counts if the process is ended later.
void runHandIn(const QString& path, const Choices& choices, const QString& script,
               const std::function<void(const QByteArray& line)>& tell);

/// Adds those lines to the mark, whose verdicts must have their number. False if the last line is missing.
bool readHandInRun(const QByteArray& lines, Mark& mark);

} // namespace swordsim
