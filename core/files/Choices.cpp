#include "core/files/Choices.h"

#include "core/files/DesignFile.h"
#include "core/files/Files.h"
#include "core/files/Paths.h"
#include "core/files/TomlString.h"
#include "core/files/TomlTable.h"

#include <set>

namespace swordsim {
namespace {

QByteArray keysText(const Choices& choices) {
    return (choices.board.empty() ? "" : "board = " + tomlString(choices.board) + '\n') +
           (choices.top.empty() ? "" : "top = " + tomlString(choices.top) + '\n');
}

QByteArray tablesText(const Choices& choices) {
    QByteArray text;
    for (const auto& [name, table] : {std::pair("pins", &choices.pins), std::pair("memories", &choices.memories)}) {
        text += table->empty() ? "" : QByteArray("\n[") + name + "]\n";
        for (const auto& [key, value] : *table)
            text += tomlString(key) + " = " + tomlString(value) + '\n';
    }
    return text;
}

} // namespace

QString choicesText(const Choices& choices) {
    return (keysText(choices) + tablesText(choices)).trimmed();
}

// Line by line, because toml++ would drop the user's comments and order.
void saveChoices(const QString& folder, const Choices& choices) {
    const QString path = designFileIn(folder);
    const QByteArray old = isFile(path) ? readText(path).toUtf8() : "format = 1\n";
    const TomlTable root = TomlTable::parse(old, path, 1);

    Choices merged = choices;
    std::set<int> outdated;
    for (const auto& [key, changes] :
         {std::pair("board", !choices.board.empty()), std::pair("top", !choices.top.empty()),
          std::pair("pins", !choices.pins.empty()), std::pair("memories", !choices.memories.empty())})
        if (changes && root.has(key))
            outdated.merge(root.linesOf(key));
    if (!choices.memories.empty() && root.has("memories"))
        for (const std::string& module : root.table("memories").keys())
            merged.memories.emplace(module, root.table("memories").text(module));

    const QByteArray lineEnd = old.contains("\r\n") ? "\r\n" : "\n";
    QByteArray text;
    int number = 0;
    const QByteArray wholeLines = old.endsWith('\n') ? old : old + lineEnd;
    for (const QByteArray& line : wholeLines.chopped(1).split('\n')) {
        ++number;
        if (!outdated.contains(number))
            text += line + '\n';
        if (root.linesOf("format").contains(number))
            text += keysText(merged).replace('\n', lineEnd);
    }
    while (text.endsWith(lineEnd + lineEnd))
        text.chop(lineEnd.size());
    text += tablesText(merged).replace('\n', lineEnd);
    TomlTable::parse(text, path, 1);
    writeFile(path, text);
}

} // namespace swordsim
