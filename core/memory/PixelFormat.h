#pragma once

#include <QImage>

#include <array>
#include <span>

namespace swordsim {

/// How a memory's word holds a pixel.
struct PixelFormat {
    struct Channel {
        int shift = 0;
        int bits = 0;
    };

    const char* name;
    int bits;
    std::array<Channel, 3> channels; ///< Red, green and blue. A palette has none.
    bool marksOpaque = false;        ///< Its highest bit is 1 where the pixel is not transparent.

    bool isPalette() const { return channels[0].bits == 0; }
    /// The nearest word.
    std::uint32_t word(QRgb colour, const QList<QRgb>& palette) const;
    /// Where the palette has no colour for the word, it is a grey from black to white.
    QRgb colour(std::uint64_t word, const QList<QRgb>& palette) const;

    /// RGB444 is the first.
    static std::span<const PixelFormat> all();
    /// Throws Error.
    static const PixelFormat& named(const QString& name);
    /// The narrowest without transparency that holds so many bits, or else the widest.
    static const PixelFormat& forBits(int bits);
};

/// A memory has no half-transparent pixels. This gives 0 for a colour that is more clear than not.
QRgb clearOrOpaque(QRgb colour);

/// At most `count` colours that stand for all of an opaque picture's, from dark to light.
QList<QRgb> choosePalette(const QImage& picture, int count);

} // namespace swordsim
