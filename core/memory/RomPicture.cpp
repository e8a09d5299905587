#include "core/memory/RomPicture.h"

#include "core/base/Translated.h"
#include "core/memory/Conversion.h"

#include <QColor>
#include <QRegularExpression>

#include <bit>

namespace swordsim {
namespace {

QList<QRgb> paletteOf(const Recipe::Rom& rom) {
    QList<QRgb> palette;
    for (const Quoted& name : rom.palette) {
        const QColor colour(QString::fromStdString(name.text));
        if (!colour.isValid())
            throw Error(name.where, translated("'%1' is not a colour; write it as #rrggbb or transparent", name.text));
        palette.append(clearOrOpaque(colour.rgba()));
    }
    return palette;
}

/// The Verilog gives each index a meaning, so the nearest colour would hide a slip of the brush.
void requireColoursOfPalette(const QImage& picture, const QList<QRgb>& palette) {
    for (int y = 0; y < picture.height(); ++y)
        for (int x = 0; x < picture.width(); ++x)
            if (const QRgb colour = clearOrOpaque(picture.pixel(x, y)); !palette.contains(colour))
                throw Error(translated("the pixel at (%1, %2) is %3, which is not in the palette", x, y,
                                       qAlpha(colour) == 0 ? "transparent" : QColor(colour).name()));
}

QByteArray wordsOfRom(const QImage& picture, const Recipe::Rom& rom, const QList<QRgb>& palette) {
    using enum Recipe::Rom::Format;
    const PixelFormat indexes{"palette", static_cast<int>(std::bit_width(rom.palette.size())), {}};
    PictureLayout layout{.format = &PixelFormat::named(rom.format == Argb1444 ? "argb1444" : "rgb444")};
    if (rom.format == Palette) {
        requireColoursOfPalette(picture, palette);
        layout = {.format = &indexes, .palette = palette};
    }
    return EncodedPicture(picture, {.layout = layout, .keepsTransparency = true}).hexWords("\n") + '\n';
}

} // namespace

std::map<std::string, QByteArray> romWords(const DesignFile& design, ProjectFiles& files) {
    static const QRegularExpression bareName(R"(^\w[\w.-]*\.(mem|hex)$)");
    std::map<std::string, QByteArray> all;
    for (const Recipe::Rom& rom : design.recipe.roms) {
        if (!QString::fromStdString(rom.file.text).contains(bareName))
            throw Error(rom.file.where, translated("'file' must be a bare name that ends in .mem or .hex"));
        const QImage picture = QImage::fromData(files.read(design.locate(rom.picture, files)));
        if (picture.isNull())
            throw Error(rom.picture.where, translated("'%1' is not a picture that Qt can read", rom.picture.text));
        const QList<QRgb> palette = paletteOf(rom);
        all[rom.file.text] = withLocation(rom.picture.where, [&] {
            return wordsOfRom(picture.convertToFormat(QImage::Format_ARGB32), rom, palette);
        });
    }
    return all;
}

} // namespace swordsim
