#include "core/benches/IcarusArrays.h"

#include "core/verilog/Tokens.h"

#include <QRegularExpression>

namespace swordsim {
namespace {

constexpr int longestRecordedArray = 256;
constexpr int mostRecordedWords = 4096;

/// Icarus lays these out flat, and a single index names no word of them.
QSet<QString> arraysOfSeveralDimensions(std::string_view source) {
    const verilog::Code code(source);
    QSet<QString> names;
    for (std::size_t index = 0; index < code.size(); ++index) {
        const bool hasRange = code.is(index + 1, "[") && code.is(code.find(index + 2, {":", "]"}), ":");
        if (hasRange && code.is(code.after(index + 1), "["))
            names.insert(QString::fromStdString(std::string(code[index].text)));
    }
    return names;
}

} // namespace

QStringList arrayWordsIn(const QByteArray& compiled, std::string_view source) {
    static const QRegularExpression scope(R"re(^(S_\w+) \.scope ([\w.]+), "([^"]*)".*?(?:, (S_\w+))?;$)re");
    static const QRegularExpression plainName(R"(^[A-Za-z_]\w*(\[\d+\])?$)");
    static const QRegularExpression array(R"re(^v\w+ \.array(?:/[2si]+)? "([A-Za-z_]\w*)", (-?\d+) (-?\d+))re");
    if (!compiled.contains(" .array"))
        return {};
    const QSet<QString> unfit = arraysOfSeveralDimensions(source);
    QHash<QString, QString> paths; // Empty for a scope that cannot be named from outside.
    QString current;
    QStringList words;
    for (const QByteArray& line : compiled.split('\n')) {
        if (line.startsWith("S_")) {
            const QRegularExpressionMatch match = scope.match(QString::fromLatin1(line));
            const QString name = match.captured(3);
            const bool isNamed = (match.captured(2) == "module" || match.captured(2) == "generate") &&
                                 name.contains(plainName) && !name.startsWith("genblk");
            const QString parent = paths.value(match.captured(4));
            const bool isRoot = match.captured(4).isEmpty();
            current = isNamed && (isRoot || !parent.isEmpty()) ? parent + name + '.' : QString();
            paths[match.captured(1)] = current;
        } else if (!current.isEmpty() && line.contains(" .array")) {
            const QRegularExpressionMatch match = array.match(QString::fromLatin1(line));
            const qint64 first = std::min(match.captured(2).toInt(), match.captured(3).toInt());
            const qint64 last = std::max(match.captured(2).toInt(), match.captured(3).toInt());
            if (!match.hasMatch() || unfit.contains(match.captured(1)) || last - first >= longestRecordedArray ||
                words.size() + last - first >= mostRecordedWords)
                continue;
            for (qint64 index = first; index <= last; ++index)
                words.append(current + match.captured(1) + QString("[%1]").arg(index));
        }
    }
    return words;
}

} // namespace swordsim
