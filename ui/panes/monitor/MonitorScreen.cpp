#include "ui/panes/monitor/MonitorScreen.h"

#include "core/files/Files.h"
#include "ui/common/Style.h"
#include "ui/common/Theme.h"

namespace swordsim {
namespace {

constexpr int bezel = 3;
/// The room between the raster and its labels, which the lines to the labels cross.
constexpr int legendGap = 16;
/// Above this speed the beam is not drawn, because it would jump about from one repaint to the next.
constexpr double fastestVisibleBeam = 0.25;

} // namespace

MonitorScreen::MonitorScreen(const View& view, const QRect& room, bool wholeRaster, QString whyNoSignal,
                             const QRect& zoom)
    : view_(view), room_(room), whyNoSignal_(std::move(whyNoSignal)),
      hasPicture_(view.monitor.mode && (view.frame || view.painting)), wholeRaster_(wholeRaster && hasPicture_) {
    QSize raster = shown_.size();
    if (hasPicture_) {
        const VideoMode& mode = *view.monitor.mode;
        shown_.setSize({mode.horizontal.visible, mode.vertical.visible});
        if (!wholeRaster_ && showsBeam() && shown_.intersects(zoom))
            shown_ &= zoom;
        raster = wholeRaster_ ? QSize(mode.horizontal.total(), mode.vertical.total()) : shown_.size();
    }
    const int legend = wholeRaster_ ? std::min(widthOfLegend(), room.width() * 2 / 3) : 0;
    const QRect inside = room.adjusted(bezel, bezel, -bezel - legend, -bezel);
    glass_.setSize(raster.scaled(inside.size(), Qt::KeepAspectRatio));
    glass_.moveCenter(inside.center());
    picture_ = {glass_.topLeft(), shown_.size() * (static_cast<double>(glass_.width()) / raster.width())};
    picture_ &= glass_;
}

QRectF MonitorScreen::place(const QRectF& pixels) const {
    const double scaleX = static_cast<double>(picture_.width()) / shown_.width();
    const double scaleY = static_cast<double>(picture_.height()) / shown_.height();
    return QTransform(scaleX, 0, 0, scaleY, picture_.x(), picture_.y()).mapRect(pixels.translated(-shown_.topLeft()));
}

std::optional<QPoint> MonitorScreen::pixelAt(QPointF position) const {
    const QRectF first = place({0, 0, 1, 1});
    const QPoint pixel(qFloor((position.x() - first.x()) / first.width()),
                       qFloor((position.y() - first.y()) / first.height()));
    return hasPicture_ && shown_.contains(pixel) ? std::optional(pixel) : std::nullopt;
}

const Frame* MonitorScreen::frameShowing(QPoint pixel) const {
    const std::optional<Beam>& beam = view_.monitor.beam;
    const bool isNew = hasNewLines() && beam && std::pair(pixel.y(), pixel.x()) < std::pair(beam->y, beam->x);
    return isNew ? view_.painting.get() : view_.frame.get();
}

bool MonitorScreen::hasNewLines() const {
    // The monitor takes a blank frame at the last HS pulse of the old one, while the beam is still on the last line.
    const std::optional<Beam>& beam = view_.monitor.beam;
    return view_.painting && beam && beam->y + 1 < view_.monitor.mode->vertical.total();
}

bool MonitorScreen::showsBeam() const {
    return !view_.running || view_.wantedSpeed <= fastestVisibleBeam;
}

void MonitorScreen::paint(QPainter& painter) const {
    for (const QRect& margin : QRegion(room_) - glass_)
        painter.fillRect(margin, theme().window);
    for (const QRect& edge : QRegion(glass_.adjusted(-bezel, -bezel, bezel, bezel)) - glass_)
        painter.fillRect(edge, theme().border);
    if (!hasPicture_)
        return paintMessage(painter);
    if (wholeRaster_)
        paintBlanking(painter);
    paintPicture(painter);
    if (view_.monitor.beam && showsBeam())
        paintBeam(painter, *view_.monitor.beam);
}

void MonitorScreen::paintPicture(QPainter& painter) const {
    // Below twice its size the picture is smoothed, or its pixels would look uneven. At larger sizes they look even,
    // and smoothing would take too long.
    const double scale = place({0, 0, 1, 1}).width() * painter.device()->devicePixelRatio();
    painter.setRenderHint(QPainter::SmoothPixmapTransform, scale < 2);
    if (view_.frame)
        painter.drawImage(picture_, asImage(*view_.frame), shown_);
    else
        painter.fillRect(picture_, Qt::black);
    if (!hasNewLines() || !view_.monitor.beam)
        return;

    // The lines just ahead of the beam were drawn longest ago, so they have faded most.
    const Beam beam = *view_.monitor.beam;
    const QRect line = place(QRectF(0, beam.y, beam.x, 1)).toAlignedRect();
    QLinearGradient fade(0, line.top(), 0, line.top() + picture_.height());
    fade.setColorAt(0, faded(Qt::black, 0.7));
    fade.setColorAt(1, faded(Qt::black, 0.3));
    // A slow computer also shows half-drawn pictures, without the beam. Fading those would only flicker.
    if (showsBeam())
        painter.fillRect(picture_, fade);
    painter.save();
    // Smoothing blends the last line with the black one below it, which would show as a seam where no beam is drawn.
    const int seam = showsBeam() ? 0 : line.height();
    const QRegion above(picture_.x(), picture_.y(), picture_.width(), line.top() - picture_.y() - seam);
    painter.setClipRegion(showsBeam() ? above + line : above, Qt::IntersectClip);
    painter.drawImage(picture_, asImage(*view_.painting), shown_);
    painter.restore();
}

std::vector<MonitorScreen::Band> MonitorScreen::blankingBands() const {
    const VideoAxis& across = view_.monitor.mode->horizontal;
    const VideoAxis& down = view_.monitor.mode->vertical;
    const std::array names{tr("front porch"), tr("sync"), tr("back porch")};
    const std::array widths{across.frontPorch, across.sync, across.backPorch};
    const std::array heights{down.frontPorch, down.sync, down.backPorch};
    std::vector<Band> bands;
    int x = across.visible;
    for (std::size_t index = 0; index < names.size(); ++index) {
        const int width = widths[index];
        bands.push_back({{x, 0, width, down.total()}, tr("H %1: %2 pixels").arg(names[index]).arg(width)});
        x += width;
    }
    int y = down.visible;
    for (std::size_t index = 0; index < names.size(); ++index) {
        const int height = heights[index];
        bands.push_back({{0, y, across.total(), height}, tr("V %1: %2 lines").arg(names[index]).arg(height)});
        y += height;
    }
    return bands;
}

int MonitorScreen::widthOfLegend() const {
    const QFontMetrics metrics(theme().font);
    int widest = 0;
    for (const Band& band : blankingBands())
        widest = std::max(widest, metrics.horizontalAdvance(band.label));
    return px(legendGap) + widest + bezel;
}

void MonitorScreen::paintBlanking(QPainter& painter) const {
    const std::array colours{faded(theme().dimText, 0.4), faded(theme().accent, 0.5), faded(theme().dimText, 0.15)};
    const std::vector<Band> bands = blankingBands();
    painter.fillRect(glass_, theme().screen);
    for (std::size_t index = 0; index < bands.size(); ++index)
        painter.fillRect(place(bands[index].pixels), colours[index % colours.size()]);

    // Most bands are too thin to write in. The columns' labels stand at the top right, and the rows' at the bottom.
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setFont(theme().font);
    painter.setPen(theme().text);
    const int count = static_cast<int>(bands.size());
    const double lineHeight = painter.fontMetrics().height() + 2;
    const double height = std::max<double>(glass_.height(), count * lineHeight);
    const double top = QRectF(glass_).center().y() - height / 2;
    for (int index = 0; index < count; ++index) {
        const bool isColumn = index < count / 2;
        const double y = top + (index + 0.5) * lineHeight + (isColumn ? 0 : height - count * lineHeight);
        const QPointF label(glass_.right() + px(legendGap), y);
        const QPointF middle = place(bands[index].pixels).center();
        const QPointF dot =
            isColumn ? QPointF(middle.x(), std::max<double>(y, glass_.top())) : QPointF(glass_.right() - 3, middle.y());
        painter.drawLine(dot, label - QPointF(3, 0));
        painter.fillRect(QRectF(dot - QPointF(2, 2), QSizeF(4, 4)), theme().text);
        painter.drawText(QRectF(label, label), Qt::AlignVCenter | Qt::TextDontClip, bands[index].label);
    }
    painter.restore();
}

void MonitorScreen::paintBeam(QPainter& painter, Beam beam) const {
    if (!wholeRaster_ && (beam.y < shown_.top() || beam.y > shown_.bottom()))
        return;
    QPointF spot = place(QRectF(beam.x, beam.y, 1, 1)).center();
    spot.setX(std::max<double>(glass_.left(), std::min<double>(spot.x(), glass_.right())));
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(faded(theme().marker, 0.45), 1));
    painter.drawLine(spot, QPointF(glass_.right(), spot.y()));
    painter.setPen(QPen(Qt::black, 5));
    painter.drawEllipse(spot, 7, 7);
    painter.setPen(QPen(theme().marker, 2.5));
    painter.drawEllipse(spot, 7, 7);
    painter.restore();
}

void MonitorScreen::paintMessage(QPainter& painter) const {
    const MonitorStatus& status = view_.monitor;
    painter.fillRect(glass_, Qt::black);
    if (status.state == MonitorStatus::State::Locked)
        return;
    const bool outOfRange = status.state == MonitorStatus::State::OutOfRange && status.mode;
    painter.save();
    painter.translate(glass_.center());
    painter.scale(glass_.width() / 640.0, glass_.width() / 640.0);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(outOfRange ? theme().warning : theme().border, 2));
    painter.setBrush(theme().pane);
    painter.drawRoundedRect(QRect(-230, -100, 460, outOfRange || !whyNoSignal_.isEmpty() ? 200 : 150), 8, 8);
    painter.setPen(theme().text);
    painter.setFont(unscaledFont(34, true));
    painter.drawText(QRect(-230, -85, 460, 60), Qt::AlignCenter, outOfRange ? tr("Out of range") : tr("No signal"));
    painter.setFont(unscaledFont(19));
    if (outOfRange) {
        const auto kilohertz = [](double hz) { return tr("%1 kHz").arg(hz / 1000, 0, 'f', 2); };
        const auto hertz = [](double hz) { return tr("%1 Hz").arg(hz, 0, 'f', 2); };
        const QStringList cells{{},   tr("measured"),         tr("expected"),
                                "HS", kilohertz(status.hsHz), kilohertz(status.mode->lineHz()),
                                "VS", hertz(status.vsHz),     hertz(status.mode->frameHz())};
        for (int cell = 0; cell < cells.size(); ++cell) {
            const int row = cell / 3;
            const int column = cell % 3;
            const bool isHeading = row == 0 || column == 0;
            const QColor figureColour = column == 1 ? theme().warning : theme().text;
            painter.setPen(isHeading ? theme().dimText : figureColour);
            painter.drawText(QRect(-290 + column * 155, -15 + row * 33, 155, 33), Qt::AlignRight, cells[cell]);
        }
    } else if (!whyNoSignal_.isEmpty()) {
        painter.drawText(QRect(-215, -30, 430, 122), Qt::AlignCenter | Qt::TextWordWrap, whyNoSignal_);
    } else {
        painter.setPen(theme().dimText);
        painter.drawText(QRect(-230, -20, 460, 50), Qt::AlignCenter, tr("Waiting for pulses on HS and VS"));
    }
    painter.restore();
}

} // namespace swordsim
