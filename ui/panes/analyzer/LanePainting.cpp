#include "ui/common/Theme.h"
#include "ui/panes/analyzer/WavePainting.h"
#include "ui/state/Wording.h"

#include <QCoreApplication>
#include <QPainter>

namespace swordsim {
namespace {

/// Everything is drawn as filled rectangles, which is several times quicker than lines with a width.
class LanePainter {
    Q_DECLARE_TR_FUNCTIONS(swordsim::LanePainter)

public:
    LanePainter(QPainter& painter, const WaveGeometry& geometry, const Lane& lane, const QRect& row)
        : painter_(painter), geometry_(geometry), lane_(lane), colour_(colourOf(lane)),
          box_(row.adjusted(0, std::clamp(row.height() / 7, 3, 7), 0, -std::clamp(row.height() / 7, 3, 7))) {
        painter_.setFont(theme().font);
        painter_.setPen(theme().text);
    }

    void paintBit() {
        const QColor beneath = faded(colour_, 0.13);
        for (const Run* before = nullptr; const Run& run : lane_.runs) {
            const QRect rect = rectOf(run.when);
            if (run.busy()) {
                paintBand(run, rect);
            } else {
                if (run.low != 0)
                    painter_.fillRect(rect, beneath);
                painter_.fillRect(rect.left(), run.low != 0 ? rect.top() : rect.bottom() - 1, rect.width(), 2, colour_);
            }
            if (before && before->when.to == run.when.from)
                painter_.fillRect(rect.left(), rect.top(), 1, rect.height(), colour_);
            before = &run;
        }
    }

    void paintBus() {
        painter_.setFont(theme().monoFont);
        const int letter = painter_.fontMetrics().horizontalAdvance('0');
        const int baseline = box_.center().y() + painter_.fontMetrics().capHeight() / 2 + 1;
        const QColor inside = mixed(theme().screen, colour_, 0.13);
        for (const Run* before = nullptr; const Run& run : lane_.runs) {
            const QRect rect = rectOf(run.when);
            if (run.busy())
                paintBand(run, rect);
            else
                paintBox(rect, inside, colour_);
            if (before && before->when.to == run.when.from)
                painter_.fillRect(rect.left(), rect.top(), 1, rect.height(), colour_);
            before = &run;
            if (run.busy() || rect.width() < letter + 4)
                continue;
            QString text = lane_.channel->text(run.low);
            // Half a number would read as another number. Half a name is still a help.
            if (const int room = (rect.width() - 4) / letter; text.size() > room)
                text = room >= 3 && text.front().isLetter() ? text.left(room - 1) + "…" : QString();
            if (!text.isEmpty())
                painter_.drawText(rect.center().x() + 1 - static_cast<int>(text.size()) * letter / 2, baseline, text);
        }
    }

    void paintAnalog() {
        const double range = static_cast<double>(lane_.high) - static_cast<double>(lane_.low);
        const auto y = [&](std::int64_t value) {
            const double part = range > 0 ? (static_cast<double>(value) - static_cast<double>(lane_.low)) / range : 0.5;
            return box_.bottom() - 1 - static_cast<int>(part * (box_.height() - 2));
        };
        for (const Run* before = nullptr; const Run& run : lane_.runs) {
            const QRect rect = rectOf(run.when);
            painter_.fillRect(rect.left(), y(run.high), rect.width(), y(run.low) - y(run.high) + 2, colour_);
            if (before && before->when.to == run.when.from) {
                const int top = y(std::max(run.high, before->high));
                painter_.fillRect(rect.left(), top, 1, y(std::min(run.low, before->low)) - top + 2, colour_);
            }
            before = &run;
        }
    }

    void paintDecoded() {
        for (const Annotation& annotation : lane_.annotations) {
            const QRect rect = rectOf(annotation.when);
            const bool isError = annotation.tone == Annotation::Tone::Error;
            const QColor edge = toneColour(annotation.tone);
            paintBox(rect, mixed(theme().screen, edge, isError ? 0.45 : 0.25), edge);
            painter_.fillRect(rect.left(), rect.top(), 1, rect.height(), edge);
            painter_.fillRect(rect.right(), rect.top(), 1, rect.height(), edge);
            const QString mark = isError ? "! " : "";
            const auto write = [&](const std::string& text) { return writeIfFits(rect, mark + qt(text)); };
            if (rect.width() > 8 && std::ranges::none_of(annotation.texts, write) && isError)
                writeIfFits(rect, "!");
        }
    }

    void paintUnknown() {
        for (const TimeWindow& window : lane_.unknown)
            painter_.fillRect(rectOf(window), QBrush(theme().faintText, Qt::BDiagPattern));
    }

private:
    QRect rectOf(TimeWindow when) const {
        return {QPoint(geometry_.x(when.from), box_.top()), QPoint(geometry_.x(when.to), box_.bottom())};
    }

    QColor toneColour(Annotation::Tone tone) const {
        using Tone = Annotation::Tone;
        if (tone == Tone::Error)
            return theme().danger;
        return tone == Tone::Data ? theme().accent : tone == Tone::Framing ? theme().good : theme().faintText;
    }

    void paintBox(const QRect& rect, const QColor& inside, const QColor& edge) {
        painter_.fillRect(rect, edge);
        painter_.fillRect(rect.adjusted(0, 1, 0, -1), inside);
    }

    void paintBand(const Run& run, const QRect& rect) {
        paintBox(rect, rect.width() > 3 ? mixed(theme().screen, colour_, 0.4) : colour_, colour_);
        if (rect.width() < 100 || !lane_.isExact)
            return;
        painter_.save();
        painter_.setFont(theme().smallFont);
        const auto count = static_cast<qulonglong>(run.changes);
        writeIfFits(rect,
                    lane_.kind == Lane::Kind::Bit ? tr("%L1 pulses").arg(count / 2) : tr("%L1 changes").arg(count));
        painter_.restore();
    }

    bool writeIfFits(const QRect& rect, const QString& text) {
        constexpr int narrowestLetter = 4;
        if (text.size() * narrowestLetter > rect.width())
            return false;
        const QFontMetrics metrics = painter_.fontMetrics();
        const int width = metrics.horizontalAdvance(text);
        if (width + 3 > rect.width())
            return false;
        painter_.drawText(rect.center().x() + 1 - width / 2, rect.center().y() + metrics.capHeight() / 2 + 1, text);
        return true;
    }

    QPainter& painter_;
    const WaveGeometry& geometry_;
    const Lane& lane_;
    QColor colour_;
    QRect box_;
};

} // namespace

QColor colourOf(const Lane& lane) {
    return lane.kind == Lane::Kind::Decoded ? theme().dimText : theme().traces[lane.channel->colour];
}

void paintLane(QPainter& painter, const WaveGeometry& geometry, const Lane& lane, const QRect& row) {
    LanePainter lanePainter(painter, geometry, lane, row);
    lanePainter.paintUnknown();
    switch (lane.kind) {
    case Lane::Kind::Bit:
        return lanePainter.paintBit();
    case Lane::Kind::Bus:
        return lanePainter.paintBus();
    case Lane::Kind::Analog:
        return lanePainter.paintAnalog();
    case Lane::Kind::Decoded:
        return lanePainter.paintDecoded();
    }
}

} // namespace swordsim
