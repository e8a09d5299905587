#include "core/toolchain/SourceLines.h"

#include <QStringList>

namespace swordsim {

SourceLines::SourceLines(const QByteArray& text) {
    Location where;
    for (const QString& line : QString::fromLatin1(text).split('\n')) {
        if (line.startsWith("`line ")) {
            where = {line.section('"', 1, 1).toStdString(), line.section(' ', 1, 1).toInt()};
            continue;
        }
        lines_[where.file][where.line++] += line;
    }
}

QString SourceLines::at(const SyntaxNode& node) const {
    const auto file = lines_.find(node.where.file);
    return file != lines_.end() && file->second.contains(node.where.line) ? file->second.at(node.where.line) : "";
}

QString SourceLines::from(const SyntaxNode& node) const {
    return at(node).mid(node.column - 1) + ' ' + at({.where = {node.where.file, node.where.line + 1}});
}

bool SourceLines::fileContains(const SyntaxNode& node, const QString& text) const {
    const auto file = lines_.find(node.where.file);
    return file != lines_.end() &&
           std::ranges::any_of(file->second, [&](const auto& line) { return line.second.contains(text); });
}

} // namespace swordsim
