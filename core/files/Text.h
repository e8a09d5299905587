#pragma once

#include <QString>

namespace swordsim {

/// Text as users save it: what a byte order mark says, UTF-16 without one, UTF-8, or else GBK.
QString decodeText(const QByteArray& bytes);

/// For readers that must keep the bytes of strings: turns UTF-16 into UTF-8 and drops a byte order mark, but leaves
/// GBK as it is.
QByteArray asByteText(const QByteArray& bytes);

/// The bytes that a Chinese Windows has for a text.
QByteArray inGbk(const QString& text);

} // namespace swordsim
