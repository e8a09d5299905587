#include "core/files/GifFile.h"

#include "core/base/Error.h"
#include "core/base/Translated.h"

#include <QHash>
#include <QPainter>

#include <array>
#include <cmath>
#include <gif_lib.h>
#include <span>

namespace swordsim {
namespace {

/// The palette's last entry lets the frame before show through.
constexpr int unchangedPixel = 255;
constexpr std::size_t mostGifColours = 255;

struct GifPalette {
    std::vector<QRgb> colours;
    QHash<QRgb, GifPixelType> indexOf;
};

int squaredDistance(QRgb a, QRgb b) {
    const int red = qRed(a) - qRed(b);
    const int green = qGreen(a) - qGreen(b);
    const int blue = qBlue(a) - qBlue(b);
    return red * red + green * green + blue * blue;
}

/// Takes, again and again, the colour that is served worst so far, with a weight for how often it is used. So flat
/// areas keep their exact colour, which the five bits a channel of giflib's own quantizer would change.
GifPalette paletteFor(const QHash<QRgb, int>& counts) {
    struct Used {
        QRgb colour;
        double weight;
        int distance = std::numeric_limits<int>::max();
        GifPixelType nearest = 0;
    };
    std::vector<Used> used;
    for (auto it = counts.begin(); it != counts.end(); ++it)
        used.push_back({it.key(), std::sqrt(it.value())});
    // A hash has another order in each run, and the same pictures must give the same file.
    std::ranges::sort(used, {}, &Used::colour);

    GifPalette palette;
    while (palette.colours.size() < std::min(used.size(), mostGifColours)) {
        const auto error = [](const Used& it) { return it.weight * it.distance; };
        const QRgb chosen = std::ranges::max_element(used, {}, error)->colour;
        for (Used& it : used)
            if (const int distance = squaredDistance(it.colour, chosen); distance < it.distance) {
                it.distance = distance;
                it.nearest = static_cast<GifPixelType>(palette.colours.size());
            }
        palette.colours.push_back(chosen);
    }
    for (const Used& it : used)
        palette.indexOf.insert(it.colour, it.nearest);
    return palette;
}

std::span<const QRgb> rowOf(const QImage& picture, int y) {
    return {reinterpret_cast<const QRgb*>(picture.constScanLine(y)), static_cast<std::size_t>(picture.width())};
}

/// Calls `visit` with x, y, length and colour for each run of pixels of one colour that differ from `before`.
void forEachChangedRun(const QImage& before, const QImage& after, const auto& visit) {
    for (int y = 0; y < after.height(); ++y) {
        const QRgb* old = rowOf(before, y).data();
        const QRgb* now = rowOf(after, y).data();
        const int width = after.width();
        for (int x = 0; x < width;) {
            const int start = x++;
            if (now[start] == old[start])
                continue;
            while (x < width && now[x] == now[start] && now[x] != old[x])
                ++x;
            visit(start, y, x - start, now[start]);
        }
    }
}

QImage fittedInto(QSize size, const QImage& picture) {
    if (picture.size() == size)
        return picture.convertToFormat(QImage::Format_RGB32).copy();
    QImage fitted(size, QImage::Format_RGB32);
    fitted.fill(Qt::black);
    if (picture.isNull())
        return fitted;
    QImage scaled = picture.scaled(size, Qt::KeepAspectRatio, Qt::SmoothTransformation);
    scaled.setDevicePixelRatio(1);
    QPainter(&fitted).drawImage((size.width() - scaled.width()) / 2, (size.height() - scaled.height()) / 2, scaled);
    return fitted;
}

int writeGifBytes(GifFileType* gif, const GifByteType* bytes, int count) {
    return static_cast<int>(
        static_cast<OutputFile*>(gif->UserData)->write(reinterpret_cast<const char*>(bytes), count));
}

} // namespace

GifFile::GifFile(const QString& path)
    : file_(path),
      gif_(EGifOpen(&file_, writeGifBytes, nullptr), [](GifFileType* gif) { EGifCloseFile(gif, nullptr); }) {
    check(gif_ ? GIF_OK : GIF_ERROR);
}

void GifFile::check(int result) const {
    if (result != GIF_OK)
        throw Error({file_.fileName().toStdString()}, translated("cannot be written: %1", file_.errorString()));
}

void GifFile::writeHeader(QSize size) {
    EGifSetGifVersion(gif_.get(), true);
    check(EGifPutScreenDesc(gif_.get(), size.width(), size.height(), 8, 0, nullptr));
    const std::string_view application = "NETSCAPE2.0";
    const std::array<GifByteType, 3> repeatForEver{1, 0, 0};
    check(EGifPutExtensionLeader(gif_.get(), APPLICATION_EXT_FUNC_CODE));
    check(EGifPutExtensionBlock(gif_.get(), static_cast<int>(application.size()), application.data()));
    check(EGifPutExtensionBlock(gif_.get(), repeatForEver.size(), repeatForEver.data()));
    check(EGifPutExtensionTrailer(gif_.get()));
    // No pixel of a picture is transparent, so all of the first frame counts as changed.
    written_ = QImage(size, QImage::Format_ARGB32);
    written_.fill(Qt::transparent);
}

void GifFile::add(const QImage& picture, std::chrono::milliseconds when) {
    const auto now = std::chrono::round<Hundredths>(when);
    if (isEmpty() && picture.isNull())
        return;
    if (isEmpty()) {
        writeHeader(picture.size());
        waitingSince_ = now;
    }
    QImage fitted = fittedInto(written_.size(), picture);
    // Viewers stretch a shorter frame to a tenth of a second, and a frame's time has 16 bits.
    constexpr Hundredths shortestFrame{2};
    constexpr Hundredths longestFrame = std::chrono::minutes(10);
    const Hundredths shown = now - waitingSince_;
    if (shown >= shortestFrame && (fitted != waiting_ || shown >= longestFrame)) {
        writeWaiting(shown);
        waitingSince_ = now;
    }
    waiting_ = std::move(fitted);
}

void GifFile::writeWaiting(Hundredths duration) {
    QRect changed;
    QHash<QRgb, int> counts;
    forEachChangedRun(written_, waiting_, [&](int x, int y, int length, QRgb colour) {
        changed |= QRect(x, y, length, 1);
        counts[colour] += length;
    });
    if (changed.isNull())
        changed = QRect(0, 0, 1, 1);
    const GifPalette palette = paletteFor(counts);
    std::vector<GifPixelType> pixels(static_cast<std::size_t>(changed.width()) * changed.height(), unchangedPixel);
    forEachChangedRun(written_, waiting_, [&](int x, int y, int length, QRgb colour) {
        const int offset = (y - changed.top()) * changed.width() + x - changed.left();
        std::fill_n(pixels.begin() + offset, length, palette.indexOf.value(colour));
    });

    std::array<GifColorType, 256> entries{};
    std::ranges::transform(palette.colours, entries.begin(), [](QRgb colour) {
        return GifColorType{static_cast<GifByteType>(qRed(colour)), static_cast<GifByteType>(qGreen(colour)),
                            static_cast<GifByteType>(qBlue(colour))};
    });
    const ColorMapObject map{entries.size(), 8, false, entries.data()};
    const int delay = static_cast<int>(std::min<std::int64_t>(duration.count(), 0xFFFF));
    const GraphicsControlBlock control{DISPOSE_DO_NOT, false, delay, unchangedPixel};
    std::array<GifByteType, 4> extension{};
    EGifGCBToExtension(&control, extension.data());
    check(EGifPutExtension(gif_.get(), GRAPHICS_EXT_FUNC_CODE, extension.size(), extension.data()));
    check(EGifPutImageDesc(gif_.get(), changed.x(), changed.y(), changed.width(), changed.height(), false, &map));
    check(EGifPutLine(gif_.get(), pixels.data(), static_cast<int>(pixels.size())));
    written_ = waiting_;
}

void GifFile::finish(std::chrono::milliseconds end) {
    const Hundredths shown = std::chrono::round<Hundredths>(end) - waitingSince_;
    writeWaiting(std::max(shown, std::chrono::round<Hundredths>(frameTime)));
    // Closing writes the last byte.
    gif_.reset();
    file_.finish();
}

} // namespace swordsim
