#include "ui/panes/editor/SourceText.h"

#include <QObject>
#include <QStringConverter>

#include <uchardet.h>

namespace swordsim {
namespace {

constexpr QChar byteOrderMark(0xFEFF);
const QStringConverter::Flags asTheyAre = QStringConverter::Flag::Stateless | QStringConverter::Flag::ConvertInitialBom;

QByteArray nameEncoding(const QByteArray& bytes) {
    const std::unique_ptr<uchardet, void (*)(uchardet_t)> detector(uchardet_new(), uchardet_delete);
    uchardet_handle_data(detector.get(), bytes.data(), bytes.size());
    uchardet_data_end(detector.get());
    const QByteArray name = uchardet_get_charset(detector.get());
    return name.isEmpty() || name == "ASCII" ? "UTF-8" : name;
}

bool isRawByte(QChar letter) {
    return letter.unicode() >= SourceText::rawBytes + 0x80 && letter.unicode() <= SourceText::rawBytes + 0xFF;
}

QString decodeAs(const QByteArray& encoding, QByteArrayView bytes) {
    return QStringDecoder(encoding.data(), asTheyAre).decode(bytes);
}

std::optional<QByteArray> encodeAs(const QByteArray& encoding, QStringView text) {
    QByteArray bytes;
    for (auto from = text.begin(); from != text.end();) {
        if (isRawByte(*from)) {
            bytes += static_cast<char>(from->unicode() - SourceText::rawBytes);
            ++from;
            continue;
        }
        const QStringView run(from, std::find_if(from, text.end(), isRawByte));
        const QByteArray encoded = QStringEncoder(encoding.data(), asTheyAre).encode(run);
        // Some encoders write a question mark for a character that they lack, and report no error.
        if (decodeAs(encoding, encoded) != run)
            return std::nullopt;
        bytes += encoded;
        from = run.end();
    }
    return bytes;
}

QString decodeLine(const QByteArray& encoding, const QByteArray& line) {
    QString text = decodeAs(encoding, line);
    if (encodeAs(encoding, text) == line)
        return text;
    text.clear();
    for (const uchar byte : line)
        text += QChar(byte < 0x80 ? byte : SourceText::rawBytes + byte);
    return text;
}

} // namespace

SourceText SourceText::decode(const QByteArray& bytes, const QString& path, const QByteArray& encoding) {
    SourceText source{.encoding = encoding.isEmpty() ? nameEncoding(bytes) : encoding};
    const Error unreadable({path.toStdString()},
                           QObject::tr("cannot be edited as %1 text").arg(source.encoding).toStdString());
    if (!QStringDecoder(source.encoding.data()).isValid())
        throw Error(unreadable);
    source.text = decodeAs(source.encoding, bytes);
    if (encodeAs(source.encoding, source.text) != bytes) {
        QStringList lines;
        for (const QByteArray& line : bytes.split('\n'))
            lines << decodeLine(source.encoding, line);
        source.text = lines.join('\n');
        if (encodeAs(source.encoding, source.text) != bytes)
            throw Error(unreadable);
    }
    source.hasByteOrderMark = source.text.startsWith(byteOrderMark);
    source.text.remove(0, source.hasByteOrderMark ? 1 : 0);
    return source;
}

QByteArray SourceText::encode(const QString& path) const {
    if (const std::optional<QByteArray> bytes = encodeAs(encoding, hasByteOrderMark ? byteOrderMark + text : text))
        return *bytes;
    const QStringList lines = text.split('\n');
    const auto line = std::ranges::find_if(lines, [this](const QString& one) { return !encodeAs(encoding, one); });
    throw Error({path.toStdString(), static_cast<int>(line - lines.begin()) + 1},
                QObject::tr("not saved: this line has a character that the file's encoding, %1, cannot hold")
                    .arg(encoding)
                    .toStdString());
}

} // namespace swordsim
