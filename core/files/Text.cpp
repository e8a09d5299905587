#include "core/files/Text.h"

#include <QStringDecoder>
#include <QStringEncoder>

namespace swordsim {
namespace {

/// It has all of GBK.
constexpr const char* chineseEncoding = "GB18030";

/// Nothing for UTF-8 without a byte order mark, and for GBK.
std::optional<QStringConverter::Encoding> evidentEncoding(const QByteArray& bytes) {
    // All our formats start with ASCII, which has a zero byte in UTF-16.
    if (bytes.size() >= 2 && bytes[0] != 0 && bytes[1] == 0)
        return QStringConverter::Utf16LE;
    return QStringConverter::encodingForData(bytes);
}

} // namespace

QByteArray asByteText(const QByteArray& bytes) {
    return evidentEncoding(bytes) ? decodeText(bytes).toUtf8() : bytes;
}

QString decodeText(const QByteArray& bytes) {
    if (const auto encoding = evidentEncoding(bytes))
        return QStringDecoder(*encoding)(bytes);

    QStringDecoder utf8(QStringDecoder::Utf8, QStringDecoder::Flag::Stateless);
    QString text = utf8(bytes);
    if (utf8.hasError())
        text = QStringDecoder(chineseEncoding)(bytes);
    return text;
}

QByteArray inGbk(const QString& text) {
    return QStringEncoder(chineseEncoding)(text);
}

} // namespace swordsim
