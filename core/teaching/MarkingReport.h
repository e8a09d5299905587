#pragma once

#include "core/teaching/Mark.h"
#include "core/teaching/MarkingScript.h"

namespace swordsim {

constexpr const char* marksTableFile = "marks.csv";
constexpr const char* marksPageFile = "index.html";

/// Both write into the report's folder, and throw Error. docs/marking.md says what the files hold.
void writeMarksTable(const QString& folder, const MarkingScript& script, const std::vector<Mark>& marks);
void writeMarksPage(const QString& folder, const MarkingScript& script, const std::vector<Mark>& marks);

} // namespace swordsim
