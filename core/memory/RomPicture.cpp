#include "core/memory/RomPicture.h"

#include "core/files/Files.h"
#include "core/memory/PixelFormat.h"

#include <QColor>
#include <QDir>
#include <QRegularExpression>

namespace swordsim {
namespace {

using Format = Recipe::Rom::Format;

constexpr QRgb clear = 0;

QRgb clearOrOpaque(QRgb colour) {
    return qAlpha(colour) < 128 ? clear : colour | 0xFF000000;
}

QList<QRgb> paletteOf(const Recipe::Rom& rom) {
    QList<QRgb> palette;
    for (const Quoted& name : rom.palette) {
        const QColor colour(QString::fromStdString(name.text));
        if (!colour.isValid())
            throw Error(name.where, "'" + name.text + "' is not a colour; write it as #rrggbb or transparent");
        palette.append(clearOrOpaque(colour.rgba()));
    }
    return palette;
}

QByteArray wordsOf(const QImage& picture, const Recipe::Rom& rom) {
    const QList<QRgb> palette = paletteOf(rom);
    const PixelFormat& rgb444 = PixelFormat::named("rgb444");
    QByteArray text;
    for (int y = 0; y < picture.height(); ++y)
        for (int x = 0; x < picture.width(); ++x) {
            const QRgb colour = clearOrOpaque(picture.pixel(x, y));
            const qsizetype word =
                rom.format == Format::Palette
                    ? palette.indexOf(colour)
                    : rgb444.word(colour, {}) | (rom.format == Format::Argb1444 && colour != clear ? 0x1000 : 0);
            if (word < 0)
                throw Error(rom.picture.where, QString("the pixel at (%1, %2) is %3, which is not in the palette")
                                                   .arg(x)
                                                   .arg(y)
                                                   .arg(colour == clear ? "transparent" : QColor(colour).name())
                                                   .toStdString());
            text += QByteArray::number(word, 16) + '\n';
        }
    return text;
}

} // namespace

std::map<std::string, QByteArray> romWords(const DesignFile& design, ProjectFiles& files) {
    static const QRegularExpression bareName(R"(^\w[\w.-]*\.(mem|hex)$)");
    std::map<std::string, QByteArray> all;
    for (const Recipe::Rom& rom : design.recipe.roms) {
        const QString name = QString::fromStdString(rom.file.text);
        if (!bareName.match(name).hasMatch())
            throw Error(rom.file.where, "'file' must be a bare name that ends in .mem or .hex");
        const QImage picture = QImage::fromData(files.read(design.locate(rom.picture, files)));
        if (picture.isNull())
            throw Error(rom.picture.where, "'" + rom.picture.text + "' is not a picture that Qt can read");
        all[rom.file.text] = wordsOf(picture.convertToFormat(QImage::Format_ARGB32), rom);
    }
    return all;
}

} // namespace swordsim
