#pragma once

#include "core/design/Design.h"
#include "core/teaching/Lesson.h"

namespace swordsim {

/// The lines that a step's excerpt stands for.
struct CodeExcerpt {
    QString path;
    int first = 1;           ///< The number of the first line in the file.
    QStringList lines;       ///< Without the indentation that they share.
    std::vector<int> marked; ///< Indexes into `lines`.
};

/// The Verilog files in a folder and below it. The folder may be among the program's resources.
QStringList verilogFilesIn(const QString& folder);
/// Looks among the design's Verilog files, and among those of `benchFolder` unless that is empty. Throws Error, with
/// the lesson's file and line.
CodeExcerpt findLines(const Lesson::Excerpt& excerpt, const Design& design, const QString& benchFolder);
/// An excerpt that has the lines `first` to `last` of one of the design's files, counted from 1. It begins earlier if
/// the text of the first line also stands further up. Throws Error.
Lesson::Excerpt excerptOfLines(const QString& path, const Design& design, int first, int last);

} // namespace swordsim
