#pragma once

#include "core/memory/PixelFormat.h"
#include "core/memory/Words.h"

namespace swordsim {

/// How a picture lies in a memory: row by row from the top left.
struct PictureLayout {
    QSize size;                          ///< If it is empty, the input decides.
    const PixelFormat* format = nullptr; ///< If it is null, the input decides.
    QList<QRgb> palette;                 ///< If it is empty, the input decides.
};

/// "640x480". Throws Error, also for more pixels than a memory may have words.
QSize parsePictureSize(const QString& text);
/// Colours such as "#ff8000" or "navy", parted by commas or spaces. Throws Error.
QList<QRgb> parseColours(const QString& text);
QString coloursText(const QList<QRgb>& colours);

/// Whether Qt takes it for a picture, by its contents or its name.
bool isPicture(const QString& path);
/// Upright, as a viewer shows it. Throws Error.
QImage readPicture(const QString& path);

/// A picture as a memory will hold it.
struct EncodedPicture {
    struct Options {
        PictureLayout layout;
        QRgb background = 0xFF000000;   ///< What shows through where the picture is transparent.
        bool keepsEdges = false;        ///< Resize without blending, as pixel art needs.
        bool keepsTransparency = false; ///< Nothing shows through: each pixel is either clear or opaque.
    };

    /// Throws Error.
    EncodedPicture(const QImage& picture, const Options& options);

    QImage preview() const;
    /// All words in hexadecimal, with `separator` between them.
    QByteArray hexWords(const char* separator) const;
    /// Writes a .coe, or a .mem or .hex for $readmemh, by the name's ending. Throws Error.
    void save(const QString& path) const;

    PictureLayout layout;
    std::vector<std::uint32_t> words;
};

/// A picture made from numbers, with what the user should know about it.
struct DecodedPicture {
    QImage image;
    const PixelFormat* format = nullptr;
    qint64 unknown = 0; ///< Pixels with an x or z. They are magenta.
    qint64 missing = 0; ///< Pixels for which there was no value. They are black.
    qint64 surplus = 0; ///< Values that have no place in the picture.
};

/// What a file that EncodedPicture::save() wrote says of itself; empty for any other file.
PictureLayout layoutNotedIn(const QString& path);
/// The likeliest size of a picture of so many words: that at which each row is most like the one before.
QSize guessPictureSize(const Words& words);
/// The layout needs a size. Without a format, the widest word decides.
DecodedPicture decodeWords(const Words& words, const PictureLayout& layout);

} // namespace swordsim
