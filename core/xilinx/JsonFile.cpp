#include "core/xilinx/JsonFile.h"

#include "core/base/Error.h"
#include "core/base/Translated.h"

namespace swordsim {

QJsonDocument parseJson(const QByteArray& text, const QString& file) {
    QJsonParseError failure{};
    QJsonDocument document = QJsonDocument::fromJson(text, &failure);
    if (failure.error != QJsonParseError::NoError)
        throw Error({file.toStdString(), 1 + int(text.left(failure.offset).count('\n'))},
                    translated("this is not whole, well-formed JSON: %1", failure.errorString()));
    return document;
}

QHash<QString, int> linesOfJsonKeys(const QByteArray& text, qsizetype from) {
    QHash<QString, int> lines;
    int line = 1 + int(text.left(from).count('\n'));
    for (qsizetype at = from, opened = -1; at < text.size(); ++at) {
        line += text[at] == '\n';
        if (text[at] == '\\') {
            ++at;
        } else if (text[at] == '"' && opened < 0) {
            opened = at + 1;
        } else if (text[at] == '"') {
            if (const QString key = text.mid(opened, at - opened); text.mid(at + 1, 1) == ":" && !lines.contains(key))
                lines[key] = line;
            opened = -1;
        }
    }
    return lines;
}

} // namespace swordsim
