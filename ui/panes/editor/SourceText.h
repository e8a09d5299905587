#pragma once

#include "core/base/Error.h"

#include <QString>

namespace swordsim {

/// A file's contents as text. Encoding the text gives exactly the bytes that were read. Line ends are part of the text.
struct SourceText {
    /// A byte from 0x80 up that is not valid in the encoding is held as the private-use character `rawBytes` + byte.
    static constexpr char16_t rawBytes = 0xEF00;

    QString text;
    QByteArray encoding;
    bool hasByteOrderMark = false;

    bool operator==(const SourceText&) const = default;

    /// If no `encoding` is given, uchardet guesses it. Throws Error if the bytes could not be written back as they are.
    static SourceText decode(const QByteArray& bytes, const QString& path, const QByteArray& encoding = {});
    /// Throws Error, with the line, if the encoding cannot hold the text.
    QByteArray encode(const QString& path) const;
};

} // namespace swordsim
