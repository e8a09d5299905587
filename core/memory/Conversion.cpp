#include "core/memory/Conversion.h"

#include "core/base/Error.h"
#include "core/base/Translated.h"
#include "core/files/Files.h"
#include "core/files/Text.h"

#include <QColor>
#include <QFileInfo>
#include <QImageReader>
#include <QRegularExpression>

#include <cmath>

namespace swordsim {
namespace {

void checkPictureSize(qint64 width, qint64 height) {
    if (width * height > Words::mostWords)
        throw Error(translated("%1x%2 is more than the limit of %3 pixels", width, height, Words::mostWords));
}

QImage withHardEdges(const QImage& picture) {
    QImage hard = picture.convertToFormat(QImage::Format_ARGB32);
    for (QRgb& pixel : std::span(reinterpret_cast<QRgb*>(hard.bits()), hard.sizeInBytes() / 4))
        pixel = clearOrOpaque(pixel);
    return hard;
}

QImage flattened(const QImage& picture, QRgb background) {
    QImage flat = picture.convertToFormat(QImage::Format_ARGB32);
    for (QRgb& pixel : std::span(reinterpret_cast<QRgb*>(flat.bits()), flat.sizeInBytes() / 4)) {
        const int alpha = qAlpha(pixel);
        const auto mix = [&](int (*part)(QRgb)) {
            return (part(pixel) * alpha + part(background) * (255 - alpha) + 127) / 255;
        };
        pixel = qRgb(mix(qRed), mix(qGreen), mix(qBlue));
    }
    return flat.convertToFormat(QImage::Format_RGB32);
}

} // namespace

QSize parsePictureSize(const QString& text) {
    static const QRegularExpression form(R"(^([1-9][0-9]{0,7})[xX×]([1-9][0-9]{0,7})$)");
    const QRegularExpressionMatch match = form.match(text);
    if (!match.hasMatch())
        throw Error(translated("'%1' is not a size such as 640x480", text));
    const QSize size(match.captured(1).toInt(), match.captured(2).toInt());
    checkPictureSize(size.width(), size.height());
    return size;
}

QList<QRgb> parseColours(const QString& text) {
    QList<QRgb> colours;
    for (const QString& name : QString(text).replace(',', ' ').split(' ', Qt::SkipEmptyParts)) {
        const QColor colour(name);
        if (!colour.isValid())
            throw Error(translated("'%1' is not a colour such as #ff8000 or navy", name));
        colours.append(colour.rgb());
    }
    return colours;
}

QString coloursText(const QList<QRgb>& colours) {
    QStringList names;
    for (const QRgb colour : colours)
        names.append(QColor(colour).name());
    return names.join(' ');
}

bool isPicture(const QString& path) {
    return !QImageReader::imageFormat(path).isEmpty() ||
           QImageReader::supportedImageFormats().contains(QFileInfo(path).suffix().toLower().toUtf8());
}

QImage readPicture(const QString& path) {
    QImageReader reader(path);
    reader.setDecideFormatFromContent(!QImageReader::imageFormat(path).isEmpty());
    reader.setAutoTransform(true);
    QImage picture = reader.read();
    if (picture.isNull())
        throw Error({path.toStdString()}, translated("cannot be read as a picture: %1", reader.errorString()));
    return picture;
}

EncodedPicture::EncodedPicture(const QImage& picture, const Options& options) : layout(options.layout) {
    if (layout.size.isEmpty())
        layout.size = picture.size();
    if (!layout.format)
        layout.format = layout.palette.isEmpty() ? &PixelFormat::all().front()
                                                 : &PixelFormat::forBits(layout.palette.size() > 2 ? 2 : 1);
    checkPictureSize(layout.size.width(), layout.size.height());
    const PixelFormat& format = *layout.format;
    const int entries = format.isPalette() ? 1 << format.bits : 0;
    if (!layout.palette.isEmpty() && entries == 0)
        throw Error(translated("%1 has no palette", format.name));
    if (layout.palette.size() > entries)
        throw Error(translated("%1 has only %2 colours", format.name, entries));

    const bool keepsTransparency = options.keepsTransparency || format.marksOpaque;
    const QImage flat = keepsTransparency ? picture : flattened(picture, options.background);
    QImage sized = flat.scaled(layout.size, Qt::IgnoreAspectRatio,
                               options.keepsEdges ? Qt::FastTransformation : Qt::SmoothTransformation);
    if (keepsTransparency)
        sized = withHardEdges(sized);
    if (sized.size() != layout.size)
        throw Error(translated("the picture cannot be brought to that size"));
    if (format.isPalette() && layout.palette.isEmpty())
        layout.palette = choosePalette(flat, entries);
    for (int y = 0; y < sized.height(); ++y)
        for (int x = 0; x < sized.width(); ++x)
            words.push_back(format.word(sized.pixel(x, y), layout.palette));
}

QImage EncodedPicture::preview() const {
    QImage image(layout.size, QImage::Format_RGB32);
    std::transform(words.begin(), words.end(), reinterpret_cast<QRgb*>(image.bits()),
                   [&](std::uint32_t word) { return layout.format->colour(word, layout.palette); });
    return image;
}

QByteArray EncodedPicture::hexWords(const char* separator) const {
    const int digits = (layout.format->bits + 3) / 4;
    QByteArray text;
    for (const std::uint32_t word : words) {
        if (!text.isEmpty())
            text += separator;
        for (int digit = digits - 1; digit >= 0; --digit)
            text += "0123456789abcdef"[word >> 4 * digit & 15];
    }
    return text;
}

void EncodedPicture::save(const QString& path) const {
    const QString suffix = QFileInfo(path).suffix().toLower();
    const bool isCoe = suffix == "coe";
    if (!isCoe && suffix != "mem" && suffix != "hex")
        throw Error({path.toStdString()},
                    translated("a picture becomes a .coe, a .mem or a .hex, so the name must end in one"));
    QByteArray text = QString("%1 Picture: %2x%3 %4 %5")
                          .arg(isCoe ? ";" : "//")
                          .arg(layout.size.width())
                          .arg(layout.size.height())
                          .arg(layout.format->name, coloursText(layout.palette))
                          .trimmed()
                          .toUtf8();
    text += isCoe ? "\nmemory_initialization_radix=16;\nmemory_initialization_vector=\n" : "\n";
    text += isCoe ? hexWords(",\n") + ";\n" : hexWords("\n") + "\n";
    writeFile(path, text);
}

PictureLayout layoutNotedIn(const QString& path) {
    static const QRegularExpression note(R"(^(?:;|//) Picture: (\d+x\d+) (\w+)((?: #[0-9a-f]{6})*)\s*$)");
    constexpr int longestNote = 400;
    const QString firstLine = decodeText(readFile(path).left(longestNote)).section('\n', 0, 0);
    const QRegularExpressionMatch match = note.match(firstLine);
    if (!match.hasMatch())
        return {};
    return withLocation({path.toStdString(), 1}, [&] {
        return PictureLayout{parsePictureSize(match.captured(1)), &PixelFormat::named(match.captured(2)),
                             parseColours(match.captured(3))};
    });
}

QSize guessPictureSize(const Words& words) {
    const qint64 count = words.size();
    const qint64 side = std::max<qint64>(1, std::llround(std::ceil(std::sqrt(count))));
    qint64 best = side;
    double leastChange = 2;
    for (qint64 width = std::max<qint64>(2, side / 16); width <= std::min(count / 2, side * 8); ++width) {
        if (count % width != 0)
            continue;
        qint64 changes = 0;
        qint64 samples = 0;
        for (qint64 i = width; i < count; i += count / 20000 | 1, ++samples)
            changes += words.at(i) != words.at(i - width);
        // Where all fit alike, the squarest wins.
        const double change = double(changes) / double(samples) + 1e-3 * std::abs(std::log(double(width) / side));
        if (change < leastChange)
            std::tie(best, leastChange) = std::pair(width, change);
    }
    return {int(best), int((count + best - 1) / best)};
}

DecodedPicture decodeWords(const Words& words, const PictureLayout& layout) {
    DecodedPicture picture{QImage(layout.size, QImage::Format_RGB32),
                           layout.format ? layout.format : &PixelFormat::forBits(words.bits())};
    const std::span pixels(reinterpret_cast<QRgb*>(picture.image.bits()), picture.image.sizeInBytes() / 4);
    for (qint64 i = 0; i < std::ssize(pixels); ++i)
        pixels[i] = i < words.size() ? picture.format->colour(words.at(i), layout.palette) : qRgb(0, 0, 0);
    picture.missing = std::max<qint64>(0, std::ssize(pixels) - words.size());
    picture.surplus = std::max<qint64>(0, words.size() - std::ssize(pixels));
    return picture;
}

} // namespace swordsim
