#include "core/memory/PixelFormat.h"

#include "core/base/Error.h"
#include "core/base/Translated.h"

#include <QHash>

#include <algorithm>

namespace swordsim {
namespace {

constexpr std::array<PixelFormat, 9> pixelFormats{{{"rgb444", 12, {{{8, 4}, {4, 4}, {0, 4}}}},
                                                   {"bgr444", 12, {{{0, 4}, {4, 4}, {8, 4}}}},
                                                   {"argb1444", 13, {{{8, 4}, {4, 4}, {0, 4}}}, true},
                                                   {"rgb565", 16, {{{11, 5}, {5, 6}, {0, 5}}}},
                                                   {"rgb888", 24, {{{16, 8}, {8, 8}, {0, 8}}}},
                                                   {"rgb332", 8, {{{5, 3}, {2, 3}, {0, 2}}}},
                                                   {"rgb111", 3, {{{2, 1}, {1, 1}, {0, 1}}}},
                                                   {"palette1", 1, {}},
                                                   {"palette2", 2, {}}}};

std::array<int, 3> levelsOf(QRgb colour) {
    return {qRed(colour), qGreen(colour), qBlue(colour)};
}

int colourDistance(QRgb a, QRgb b) {
    const auto square = [](int x) { return x * x; };
    return square(qRed(a) - qRed(b)) + square(qGreen(a) - qGreen(b)) + square(qBlue(a) - qBlue(b)) +
           square(qAlpha(a) - qAlpha(b));
}

qsizetype nearestIn(const QList<QRgb>& palette, QRgb colour) {
    const auto nearer = [&](QRgb a, QRgb b) { return colourDistance(a, colour) < colourDistance(b, colour); };
    return std::min_element(palette.begin(), palette.end(), nearer) - palette.begin();
}

using ColourCounts = std::vector<std::pair<QRgb, qint64>>;

/// Moves each entry to the mean of the colours that are nearest to it.
void centre(QList<QRgb>& palette, const ColourCounts& counts) {
    std::vector<std::array<qint64, 4>> sums(palette.size());
    for (const auto& [colour, count] : counts) {
        std::array<qint64, 4>& sum = sums[nearestIn(palette, colour)];
        for (int i = 0; i < 3; ++i)
            sum[i] += levelsOf(colour)[i] * count;
        sum[3] += count;
    }
    for (qsizetype i = 0; i < palette.size(); ++i)
        if (const auto [red, green, blue, count] = sums[i]; count > 0)
            palette[i] = qRgb((red + count / 2) / count, (green + count / 2) / count, (blue + count / 2) / count);
}

} // namespace

std::uint32_t PixelFormat::word(QRgb colour, const QList<QRgb>& palette) const {
    if (isPalette())
        return nearestIn(palette, colour);
    std::uint32_t word = marksOpaque && qAlpha(colour) != 0 ? 1U << (bits - 1) : 0;
    for (int i = 0; i < 3; ++i)
        word |= (levelsOf(colour)[i] * ((1 << channels[i].bits) - 1) + 127) / 255 << channels[i].shift;
    return word;
}

QRgb PixelFormat::colour(std::uint64_t word, const QList<QRgb>& palette) const {
    const auto level = [&](Channel channel) {
        const int top = (1 << channel.bits) - 1;
        return (int(word >> channel.shift & top) * 255 + top / 2) / top;
    };
    if (!isPalette())
        return qRgb(level(channels[0]), level(channels[1]), level(channels[2]));
    const int grey = level({0, bits});
    return palette.value(qsizetype(word % (1U << bits)), qRgb(grey, grey, grey));
}

std::span<const PixelFormat> PixelFormat::all() {
    return pixelFormats;
}

const PixelFormat& PixelFormat::named(const QString& name) {
    QStringList names;
    for (const PixelFormat& format : all()) {
        if (name.toLower() == format.name)
            return format;
        names.append(format.name);
    }
    throw Error(translated("there is no format '%1'; there are %2", name, names.join(", ")));
}

const PixelFormat& PixelFormat::forBits(int bits) {
    const PixelFormat* best = &named("rgb888");
    for (const PixelFormat& format : all())
        if (!format.marksOpaque && format.bits >= bits && format.bits < best->bits)
            best = &format;
    return *best;
}

QRgb clearOrOpaque(QRgb colour) {
    return qAlpha(colour) < 128 ? 0 : colour | 0xFF000000;
}

QList<QRgb> choosePalette(const QImage& picture, int count) {
    // Of a photograph's colours a sample will do; a drawing's rare colour must not be missed.
    constexpr qsizetype manyColours = 4096;
    QHash<QRgb, qint64> seen;
    for (int y = 0; y < picture.height(); ++y)
        for (int x = 0; x < picture.width(); ++x) {
            const QRgb colour = picture.pixel(x, y);
            ++seen[seen.size() < manyColours ? colour : (colour & 0xFFF8F8F8) | 0x040404];
        }
    ColourCounts counts(seen.keyValueBegin(), seen.keyValueEnd());
    std::sort(counts.begin(), counts.end());

    // Each new entry starts at the colour that is served worst.
    QList<QRgb> palette;
    const auto loss = [&](const auto& entry) {
        const auto [colour, pixels] = entry;
        return pixels * (palette.isEmpty() ? 1 : colourDistance(colour, palette[nearestIn(palette, colour)]));
    };
    while (palette.size() < std::min<qsizetype>(count, std::ssize(counts)))
        palette.append(std::max_element(counts.begin(), counts.end(), [&](const auto& a, const auto& b) {
                           return loss(a) < loss(b);
                       })->first);
    for (int round = 0; round < 12; ++round)
        centre(palette, counts);
    std::sort(palette.begin(), palette.end(),
              [](QRgb a, QRgb b) { return std::pair(qGray(a), a) < std::pair(qGray(b), b); });
    return palette;
}

} // namespace swordsim
