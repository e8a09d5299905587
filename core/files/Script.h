#pragma once

#include "core/files/ScriptClaims.h"

namespace swordsim {

/// Input events as text; docs/command-line.md has the format. A recording is a script with a first and a last line of
/// its own.
struct Script {
    std::vector<Event> events; ///< In time order, as are the claims.
    std::vector<Claim> claims;
    SimTime end{}; ///< Where the recording stopped, or the time of the last line.
    bool isRecording = false;
};

/// Throws Error, with file and line, for anything that is damaged or does not fit the design. A design without
/// a name stands for any on its board, and takes any design's recording.
Script readScript(const QString& path, const Design& design);
/// The same for a text that starts on the line `first` of some file.
Script parseScript(const QString& text, const Location& first, const Design& design);
/// One action without a time, such as "set SW1 1". Throws Error.
Action parseAction(const QString& text, const Design& design);
QString actionText(const Action& action);

/// Throws Error if the file cannot be read, or is too large for a script.
QString readScriptText(const QString& path);

struct ScriptLine {
    SimTime when{};
    QString words; ///< Such as "set SW1 1".
};
/// The events up to `end`.
std::vector<ScriptLine> linesOfEvents(const std::vector<Event>& events, SimTime end);
/// The lines in time order.
QString scriptText(std::vector<ScriptLine> lines);
/// The events up to `end`. Throws Error, and then leaves an existing file as it was.
void writeRecording(const QString& path, const Design& design, const std::vector<Event>& events, SimTime end);

} // namespace swordsim
