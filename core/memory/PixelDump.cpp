#include "core/memory/PixelDump.h"

#include "core/base/Error.h"
#include "core/base/Translated.h"
#include "core/memory/WordScanner.h"

#include <bit>
#include <charconv>

namespace swordsim {
namespace {

constexpr int longestDumpSide = 4096;

/// -1 if a simulator wrote x or z for any of it, and nothing if it is no number below `limit`.
std::optional<int> dumpField(std::string_view word, int radix, int limit) {
    if (radix == 16 && word.size() == 5 && word.starts_with("0x"))
        word.remove_prefix(2);
    if (word.find_first_of("xXzZ") != std::string_view::npos &&
        word.find_first_not_of("0123456789abcdefABCDEFxXzZ") == std::string_view::npos)
        return -1;
    int value = 0;
    const auto [end, failure] = std::from_chars(word.data(), word.data() + word.size(), value, radix);
    return failure == std::errc() && end == word.data() + word.size() && value < limit ? std::optional(value)
                                                                                       : std::nullopt;
}

/// A pixel whose three colours are written apart, with one or two digits each.
std::optional<int> joinedDumpFields(std::span<const std::string_view, 3> colours) {
    const bool isWide = std::ranges::any_of(colours, [](std::string_view colour) { return colour.size() > 1; });
    const int bits = isWide ? 8 : 4;
    int pixel = 0;
    for (const std::string_view colour : colours) {
        const std::optional<int> value = dumpField(colour, 16, 1 << bits);
        if (!value)
            return std::nullopt;
        pixel = pixel < 0 || *value < 0 ? -1 : pixel << bits | *value;
    }
    return pixel;
}

} // namespace

PixelDump::PixelDump(const QByteArray& text, const std::string& file) {
    WordScanner scanner(text);
    const auto next = [&] {
        std::string_view word;
        while ((word = scanner.next()) == "," || word == ":" || word == ";") {
        }
        return word;
    };
    for (std::string_view word = next(); !word.empty();) {
        const int line = scanner.line();
        if (word == "#" || (word == "/" && scanner.take("/"))) {
            scanner.skipLine();
            word = next();
            continue;
        }
        std::array<std::string_view, 5> fields;
        std::size_t count = 0;
        for (; !word.empty() && scanner.line() == line; word = next())
            fields[std::min(count++, fields.size() - 1)] = word;
        const std::optional row = dumpField(fields[0], 10, longestDumpSide);
        const std::optional column = dumpField(fields[1], 10, longestDumpSide);
        const std::optional value =
            count == 5 ? joinedDumpFields(std::span(fields).last<3>()) : dumpField(fields[2], 16, 1 << 24);
        if ((count != 3 && count != 5) || !row || !column || !value)
            throw Error({file, line},
                        translated("expected a row and a column below %1 and a pixel in hexadecimal, as in: 12 340 f80",
                                   longestDumpSide));
        pixels_.push_back({*row, *column, *value});
        if (*row >= 0 && *column >= 0)
            size_ = size_.expandedTo({*column + 1, *row + 1});
        bits_ = std::max(bits_, int(std::bit_width(unsigned(std::max(*value, 0)))));
    }
    if (size_.isEmpty())
        throw Error({file, scanner.line()},
                    translated("the file ends before the first pixel with a known row and column"));
}

DecodedPicture PixelDump::decode(const PictureLayout& layout) const {
    DecodedPicture picture{QImage(layout.size.isEmpty() ? size_ : layout.size, QImage::Format_RGB32),
                           layout.format ? layout.format : &PixelFormat::forBits(bits_)};
    constexpr int unwritten = -2;
    std::vector<int> words(picture.image.sizeInBytes() / 4, unwritten);
    for (const Pixel& pixel : pixels_)
        if (picture.image.valid(pixel.column, pixel.row))
            words[pixel.row * picture.image.width() + pixel.column] = pixel.word;
        else
            ++picture.surplus;
    picture.unknown = std::count(words.begin(), words.end(), -1);
    picture.missing = std::count(words.begin(), words.end(), unwritten);
    std::transform(words.begin(), words.end(), reinterpret_cast<QRgb*>(picture.image.bits()), [&](int word) {
        if (word >= 0)
            return picture.format->colour(word, layout.palette);
        return word == unwritten ? qRgb(0, 0, 0) : qRgb(255, 0, 255);
    });
    return picture;
}

} // namespace swordsim
