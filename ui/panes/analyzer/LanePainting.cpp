#include "ui/common/Theme.h"
#include "ui/panes/analyzer/WavePainting.h"
#include "ui/state/Wording.h"

#include <QCoreApplication>
#include <QPainter>

namespace swordsim {
namespace {

/// Paints the boxes with text in them, for which QCustomPlot has no plottable.
class LanePainter {
    Q_DECLARE_TR_FUNCTIONS(swordsim::LanePainter)

public:
    LanePainter(QPainter& painter, const WaveGeometry& geometry, const Lane& lane, const QRect& row)
        : painter_(painter), geometry_(geometry), lane_(lane), colour_(colourOf(lane)),
          box_(WaveGeometry::waveBox(row)) {
        painter_.setFont(theme().font);
        painter_.setPen(theme().text);
    }

    /// What a lane's graph leaves out.
    void paintBesideGraph() {
        painter_.setFont(theme().monoFont);
        for (const Run& run : lane_.runs) {
            if (run.busy() && lane_.kind == Lane::Kind::Bit)
                paintBand(run, rectOf(run.when));
            else if (lane_.channel->levelOf(run.low) != Level::Known)
                paintValue(run);
        }
    }

    void paintBus() {
        painter_.setFont(theme().monoFont);
        for (const Run* before = nullptr; const Run& run : lane_.runs) {
            const QRect rect = rectOf(run.when);
            if (run.busy())
                paintBand(run, rect);
            else
                paintValue(run);
            if (before && before->when.to == run.when.from)
                painter_.fillRect(rect.left(), rect.top(), 1, rect.height(), colour_);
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
    using Level = RecordedWave::Level;

    /// X is a red box and Z a line in the middle, as in the vendor's simulator. Both also show their letter.
    void paintValue(const Run& run) {
        const QRect rect = rectOf(run.when);
        const Level level = lane_.channel->levelOf(run.low);
        if (level == Level::Known)
            paintBox(rect, inside_, colour_);
        else if (level == Level::Unknown)
            paintBox(rect, mixed(theme().screen, theme().danger, 0.45), theme().danger);
        else
            painter_.fillRect(rect.left(), rect.center().y(), rect.width(), 2, theme().accent);

        const int letter = monoMetrics_.horizontalAdvance('0');
        if (rect.width() < letter + 4)
            return;
        QString text = lane_.channel->text(run.low);
        // Half a number would read as another number. Half a name is still a help.
        if (const int room = (rect.width() - 4) / letter; text.size() > room)
            text = room >= 3 && text.front().isLetter() ? text.left(room - 1) + "…" : QString();
        const int width = static_cast<int>(text.size()) * letter;
        const int left = rect.center().x() + 1 - width / 2;
        if (level == Level::Floating)
            painter_.fillRect(left - 2, rect.top(), width + 4, rect.height(), theme().screen);
        painter_.drawText(left, rect.center().y() + monoMetrics_.capHeight() / 2 + 1, text);
    }

    QRect rectOf(TimeWindow when) const {
        return {QPoint(geometry_.x(when.from), box_.top()), QPoint(geometry_.x(when.to), box_.bottom())};
    }

    QColor toneColour(Annotation::Tone tone) const {
        using Tone = Annotation::Tone;
        if (tone == Tone::Error)
            return theme().danger;
        if (tone == Tone::Data)
            return theme().accent;
        return tone == Tone::Framing ? theme().good : theme().faintText;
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
    QColor inside_ = mixed(theme().screen, colour_, 0.13);
    QFontMetrics monoMetrics_{theme().monoFont};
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
    case Lane::Kind::Analog:
        return lanePainter.paintBesideGraph();
    case Lane::Kind::Bus:
        return lanePainter.paintBus();
    case Lane::Kind::Decoded:
        return lanePainter.paintDecoded();
    }
}

} // namespace swordsim
