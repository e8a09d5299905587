#pragma once

#include <QHash>
#include <QJsonDocument>

namespace swordsim {

/// Throws Error, with `file` and the line.
QJsonDocument parseJson(const QByteArray& text, const QString& file);

/// The line on which each key first stands, from the byte `from` on. Qt's JSON objects keep neither the order nor the
/// lines of their keys.
QHash<QString, int> linesOfJsonKeys(const QByteArray& text, qsizetype from);

} // namespace swordsim
