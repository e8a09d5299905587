#include "ui/panes/hierarchy/MemoryPicture.h"

#include "ui/common/Style.h"
#include "ui/common/Theme.h"

#include <QBoxLayout>
#include <QPainter>

namespace swordsim {
namespace {

constexpr int widest = 2048;

/// Guesses the picture's width. At the right width, a word equals the word above it much more often than it equals the
/// words a little to the left and right of that one. Plain and dithered areas match equally well at any width, so they
/// do not affect the result.
int guessWidth(const std::vector<std::uint64_t>& words) {
    constexpr int aside = 4;
    const auto count = static_cast<int>(words.size());
    const auto likeness = [&](int distance) {
        return std::inner_product(words.begin() + distance, words.end(), words.begin(), 0.0, std::plus(),
                                  std::equal_to()) /
               (count - distance);
    };
    int best = std::max(1, static_cast<int>(std::sqrt(count)));
    double bestPeak = 0;
    for (int width = 2 * aside; width <= std::min(widest, count / 4); ++width) {
        if (count % width != 0)
            continue;
        if (const double peak = 2 * likeness(width) - likeness(width - aside) - likeness(width + aside);
            peak > bestPeak) {
            bestPeak = peak;
            best = width;
        }
    }
    return best;
}

} // namespace

MemoryPicture::MemoryPicture(Workbench& workbench, const QString& name, const Place& memory, QWidget* parent)
    : Pane(workbench, readingPace, parent), first_(memory) {
    for (; first_.type->kind == Type::Kind::UnpackedArray; first_ = first_.element(first_.type->low()))
        count_ *= first_.type->count();
    const int bits = first_.type->width;
    setWindowFlag(Qt::Tool);
    setAttribute(Qt::WA_DeleteOnClose);
    setFocusPolicy(Qt::ClickFocus);
    setWindowTitle(tr("%1: %2 words of %3 bits").arg(name).arg(count_).arg(bits));
    resize(560, 480);

    width_->setAccessibleName(tr("Words in a row"));
    width_->setRange(1, widest);
    format_->setAccessibleName(tr("Pixel format"));
    format_->addItems({tr("Grey"), tr("RGB 4:4:4"), tr("RGB 4:4:4 and opacity"), tr("A pixel for each bit")});
    if (bits == 12)
        format_->setCurrentIndex(Rgb444);
    else if (bits == 13)
        format_->setCurrentIndex(Argb1444);
    auto* controls = new QHBoxLayout;
    controls->addWidget(plainLabel(width_->accessibleName()));
    controls->addWidget(width_);
    controls->addStretch();
    controls->addWidget(format_);
    auto* column = new QVBoxLayout(this);
    column->addLayout(controls);
    column->addStretch();
    setFocus();
    connect(width_, &QSpinBox::valueChanged, this, &MemoryPicture::render);
    connect(format_, &QComboBox::currentIndexChanged, this, &MemoryPicture::render);
}

void MemoryPicture::refresh(const View& view) {
    if (!view.state)
        return;
    const StateView state = view.state->state();
    const std::size_t stride = first_.type->bytes();
    const std::uint64_t mask = ~std::uint64_t{0} >> std::max(0, 64 - first_.type->width);
    std::vector<std::uint64_t> words(count_);
    Place place = first_;
    for (std::uint64_t& word : words) {
        word = static_cast<std::uint64_t>(state.read(place)) & mask;
        place.byte += stride;
    }
    if (words == words_)
        return;
    if (words_.empty())
        width_->setValue(guessWidth(words));
    words_ = std::move(words);
    render();
}

void MemoryPicture::render() {
    if (words_.empty())
        return;
    const int format = format_->currentIndex();
    const int width = width_->value();
    const int bits = format == Bits ? std::min(64, first_.type->width) : 1;
    const double largest = std::max(1.0, static_cast<double>(std::ranges::max(words_)));
    picture_ = QImage(width * bits, static_cast<int>((count_ + width - 1) / width), QImage::Format_ARGB32);
    picture_.fill(Qt::transparent);
    auto* pixel = reinterpret_cast<QRgb*>(picture_.bits());
    for (const std::uint64_t word : words_) {
        const auto channel = [word](int shift) { return static_cast<int>(word >> shift & 0xF) * 17; };
        const bool isOpaque = format == Rgb444 || (word >> 12 & 1) != 0;
        const int grey = qRound(255 * static_cast<double>(word) / largest);
        for (int bit = bits - 1; bit >= 0; --bit) {
            if (format == Bits)
                *pixel++ = (word >> bit & 1) != 0 ? qRgb(255, 255, 255) : qRgb(0, 0, 0);
            else if (format == Grey)
                *pixel++ = qRgb(grey, grey, grey);
            else
                *pixel++ = qRgba(channel(8), channel(4), channel(0), isOpaque ? 255 : 0);
        }
    }
    update();
}

void MemoryPicture::paintEvent(QPaintEvent*) {
    const QRect room = rect().adjusted(10, width_->geometry().bottom() + 10, -10, -10);
    QRect target({}, picture_.size().scaled(room.size(), Qt::KeepAspectRatio));
    target.moveCenter(room.center());
    QPainter painter(this);
    painter.fillRect(target, QBrush(theme().border, Qt::DiagCrossPattern));
    painter.drawImage(target, picture_);
}

} // namespace swordsim
