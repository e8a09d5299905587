#include "core/teaching/LessonCode.h"

#include "core/base/Translated.h"
#include "core/files/Files.h"
#include "core/files/Paths.h"
#include "core/files/ProjectFiles.h"
#include "core/project/Sources.h"

#include <QDirIterator>

namespace swordsim {
namespace {

/// A vendor's project and a design.toml may name files outside their folder, which only the circuit knows.
QStringList verilogFilesOf(const Design& design) {
    QStringList paths = verilogFilesIn(QString::fromStdString(design.sourceFolder()));
    if (isBuiltIn(design))
        return paths + verilogFilesIn(":/rtl/lib");
    std::set<std::string> files;
    for (const circuit::Variable& variable : design.circuit().variables)
        files.insert(variable.declared.file);
    for (const std::string& file : files)
        if (const QString path = sourcePath(design, {file}); hasSuffix(path, verilogSuffixes) && isFile(path))
            paths << path;
    return paths;
}

QString fileOfExcerpt(const Quoted& name, QStringList paths) {
    const QString ending = '/' + QString::fromStdString(name.text);
    paths.removeDuplicates();
    paths.removeIf([&](const QString& path) { return !path.endsWith(ending); });
    if (paths.isEmpty())
        throw Error(name.where, translated("the design has no Verilog file '%1'", name.text));
    if (paths.size() > 1)
        throw Error(name.where, translated("several files are named '%1'; put the folder's name in front", name.text));
    return paths.front();
}

QStringList linesOfSource(const QString& path) {
    return readText(path).remove('\r').replace('\t', "    ").split('\n');
}

/// Runs of spaces count as one, so that aligning the code anew does not lose the line.
bool lineContains(const QString& line, const std::string& text) {
    return line.simplified().contains(QString::fromStdString(text).simplified());
}

qsizetype firstLineWith(const QStringList& lines, const std::string& text) {
    return std::ranges::find_if(lines, [&](const QString& line) { return lineContains(line, text); }) - lines.begin();
}

void removeSharedIndentation(QStringList& lines) {
    qsizetype shared = std::numeric_limits<int>::max();
    for (const QString& line : lines)
        if (const QString text = line.trimmed(); !text.isEmpty())
            shared = std::min(shared, line.indexOf(text));
    for (QString& line : lines)
        line = line.mid(shared);
}

} // namespace

QStringList verilogFilesIn(const QString& folder) {
    if (!folder.startsWith(':'))
        return ProjectFiles(folder, Reach::FolderOnly).withSuffix(verilogSuffixes);
    QStringList paths;
    for (QDirIterator file(folder, QDir::Files, QDirIterator::Subdirectories); file.hasNext();)
        if (const QString path = file.next(); hasSuffix(path, verilogSuffixes))
            paths << path;
    return paths;
}

CodeExcerpt findLines(const Lesson::Excerpt& excerpt, const Design& design, const QString& benchFolder) {
    QStringList paths = verilogFilesOf(design);
    if (!benchFolder.isEmpty())
        paths += verilogFilesIn(benchFolder);
    const QString path = fileOfExcerpt(excerpt.file, paths);
    const QStringList all = linesOfSource(path);
    const qsizetype first = firstLineWith(all, excerpt.from);
    if (first == all.size())
        throw Error(excerpt.file.where, translated("no line of %1 contains '%2'", excerpt.file.text, excerpt.from));

    CodeExcerpt found{path, static_cast<int>(first) + 1, all.mid(first, excerpt.lines)};
    removeSharedIndentation(found.lines);
    for (const Quoted& mark : excerpt.marks) {
        if (firstLineWith(found.lines, mark.text) == found.lines.size())
            throw Error(mark.where, translated("none of the lines that are shown contains '%1'", mark.text));
        for (int index = 0; index < found.lines.size(); ++index)
            if (lineContains(found.lines[index], mark.text))
                found.marked.push_back(index);
    }
    return found;
}

Lesson::Excerpt excerptOfLines(const QString& path, const Design& design, int first, int last) {
    const QStringList all = linesOfSource(path);
    const auto textOf = [&](int line) { return all.value(line - 1).simplified().toStdString(); };
    while (first > 1 && firstLineWith(all, textOf(first)) != first - 1)
        --first;
    const QString relative = QDir(QString::fromStdString(design.sourceFolder())).relativeFilePath(path);
    const QString name = relative.startsWith("..") ? QFileInfo(path).fileName() : relative;
    return {{name.toStdString()}, textOf(first), std::clamp(last - first + 1, 1, Lesson::mostCodeLines)};
}

} // namespace swordsim
