#pragma once

#include "core/base/Error.h"

#include <QString>

namespace swordsim {

/// A file's bytes as text that gives the same bytes again. Line ends are part of the text.
struct SourceText {
    /// A byte from 0x80 up that the encoding does not explain is this private character plus its value.
    static constexpr char16_t rawBytes = 0xEF00;

    QString text;
    QByteArray encoding;
    bool hasByteOrderMark = false;

    bool operator==(const SourceText&) const = default;

    /// Without an `encoding`, uchardet names it. Throws Error if the bytes could not be written back as they are.
    static SourceText decode(const QByteArray& bytes, const QString& path, const QByteArray& encoding = {});
    /// Throws Error, with the line, if the encoding cannot hold the text.
    QByteArray encode(const QString& path) const;
};

} // namespace swordsim
