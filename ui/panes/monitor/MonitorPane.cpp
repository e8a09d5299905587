#include "ui/panes/monitor/MonitorPane.h"

#include "core/board/PinPorts.h"
#include "core/board/VideoWarnings.h"
#include "core/design/BoardWarnings.h"
#include "ui/common/Style.h"
#include "ui/common/Theme.h"
#include "ui/common/WhyAt.h"
#include "ui/state/Wording.h"

#include <QMenu>
#include <QMouseEvent>

namespace swordsim {

MonitorPane::MonitorPane(Workbench& workbench, Spotlight& spotlight)
    : Pane(workbench, everyView), spotlight_(spotlight), wholeRaster_(icon("raster"), tr("Show the whole raster")),
      outlineAll_(icon("outlines"), tr("Outline all objects")) {
    setAccessibleName(tr("Monitor"));
    setAttribute(Qt::WA_OpaquePaintEvent);
    setFocusPolicy(Qt::ClickFocus);
    setMouseTracking(true);
    for (QAction* action : {&wholeRaster_, &outlineAll_}) {
        action->setCheckable(true);
        connect(action, &QAction::toggled, this, [this] { update(); });
        addAction(action);
    }
    connect(&spotlight, &Spotlight::moved, this, [this] { update(); });
    // A hidden pane is not refreshed, and its old view would keep a whole history in memory.
    connect(&workbench, &Workbench::viewChanged, this, [this](const ViewPtr& view) {
        if (visibleRegion().isEmpty())
            view_ = view;
    });
}

void MonitorPane::zoomTo(const QRect& pixels) {
    zoom_ = pixels;
    update();
}

void MonitorPane::load(const Design&) {
    view_ = std::make_shared<View>();
    spotlight_.aim({});
    whyNoSignal_.clear();
    warning_->forgetDismissed();
    warning_->showWarnings({});
    update();
}

void MonitorPane::refresh(const View& view) {
    const bool newPicture = view.frame != view_->frame || view.painting != view_->painting;
    const bool onlyPicture = view.running && view_->running && view.wantedSpeed >= 1 && view.frame;
    pictureIsNew_ |= newPicture && (view.frame || view.painting);
    view_ = workbench().view();
    explainMissingSignal(view);
    warning_->showWarnings(videoWarnings(view.monitor));
    if (pointer_)
        aimAtPointer();
    if (newPicture || !onlyPicture)
        update();
}

void MonitorPane::explainMissingSignal(const View& view) {
    const bool hasSignal = view.monitor.state != MonitorStatus::State::NoSignal;
    if (!hasSignal && view.running && !nextExplanation_.hasExpired())
        return;
    whyNoSignal_.clear();
    if (!hasSignal && view.state) {
        whyNoSignal_ = qt(whyNoSignal(*view.design, view.now, view.board, view.monitor, view.state->state()));
        nextExplanation_.setRemainingTime(std::chrono::milliseconds(500));
    }
    if (accessibleDescription() != whyNoSignal_)
        setAccessibleDescription(whyNoSignal_);
}

std::vector<Spotlight::Outline> MonitorPane::outlines() const {
    return view_->frame ? spotlight_.outlines(*view_) : std::vector<Spotlight::Outline>();
}

void MonitorPane::aimAtPointer() {
    // The smallest outline under the pointer is chosen. Otherwise a particle in front of a large object could never be
    // picked.
    const MonitorScreen screen = layOut();
    std::optional<Spotlight::Target> target;
    double smallest = std::numeric_limits<double>::max();
    for (const Spotlight::Outline& outline : outlines()) {
        const double size = outline.pixels.width() * outline.pixels.height();
        if (pointer_ && size < smallest && screen.place(outline.pixels).adjusted(-1, -1, 1, 1).contains(*pointer_)) {
            smallest = size;
            target = outline.target;
        }
    }
    spotlight_.aim(target);
    const bool canSeek = pointer_ && !view_->running && screen.pixelAt(*pointer_);
    setCursor(canSeek ? Qt::CrossCursor : Qt::ArrowCursor);
}

void MonitorPane::mouseMoveEvent(QMouseEvent* event) {
    pointer_ = event->position();
    aimAtPointer();
    if (!view_->running)
        update();
}

void MonitorPane::leaveEvent(QEvent*) {
    pointer_.reset();
    spotlight_.aim({});
    update();
}

std::optional<SimTime> MonitorPane::timeOfPixelAt(QPointF position) const {
    const MonitorScreen screen = layOut();
    const std::optional<QPoint> pixel = screen.pixelAt(position);
    const Frame* frame = pixel && !view_->running ? screen.frameShowing(*pixel) : nullptr;
    return frame ? std::optional(frame->timeOf(pixel->x(), pixel->y())) : std::nullopt;
}

void MonitorPane::mousePressEvent(QMouseEvent* event) {
    if (const std::optional<SimTime> when = timeOfPixelAt(event->position()); when && event->button() == Qt::LeftButton)
        workbench().send(command::Seek{*when});
}

void MonitorPane::contextMenuEvent(QContextMenuEvent* event) {
    // While the design runs, the right button may be that of its mouse.
    const std::optional<SimTime> when = timeOfPixelAt(event->pos());
    if (!when)
        return;
    std::vector<const Pin*> pins;
    for (const char* colour : {"red", "green", "blue"})
        for (const Pin& pin : view_->design->board().part(PartSpec::Kind::Vga)->bus(colour))
            pins.push_back(&pin);
    QMenu menu(this);
    for (const std::string& port : portsOn(pins))
        addWhyAt(menu, workbench(), port, *when);
    menu.exec(event->globalPos());
}

void MonitorPane::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    layOut().paint(painter);
    picturesShown_ += std::exchange(pictureIsNew_, false) ? 1 : 0;
    if (spotlight_.target() || spotlight_.hasLastingOutlines() || outlineAll_.isChecked())
        paintOutlines(painter);
    if (pointer_ && !view_->running)
        paintPixelNote(painter, *pointer_);
}

void MonitorPane::paintOutlines(QPainter& painter) {
    const MonitorScreen screen = layOut();
    std::vector<Spotlight::Outline> all = outlines();
    // The one that the user points at is painted last, so that nothing covers its name.
    std::stable_partition(all.begin(), all.end(), [this](const auto& it) { return it.target != spotlight_.target(); });
    QRegion numbered;
    for (const Spotlight::Outline& outline : all) {
        const bool lit = outline.target == spotlight_.target();
        if (!lit && !outline.isAlwaysShown && !outlineAll_.isChecked())
            continue;
        if (!zoom_.isEmpty() && !outline.pixels.intersects(screen.shownPixels()))
            continue;
        const QRect box = screen.place(outline.pixels).toAlignedRect().adjusted(-1, -1, 0, 0);
        painter.setBrush(Qt::NoBrush);
        painter.setPen(QPen(Qt::black, lit ? 5 : 3, Qt::SolidLine, Qt::SquareCap, Qt::MiterJoin));
        painter.drawRect(box);
        painter.setPen(
            QPen(lit ? theme().marker : theme().accent, lit ? 3 : 1, Qt::SolidLine, Qt::SquareCap, Qt::MiterJoin));
        painter.drawRect(box);
        if (lit)
            paintNote(painter, box.topLeft() - QPoint(2, fontMetrics().height() + 10), outline.name, theme().changed);
        else if (!outline.slot.isEmpty())
            paintSlotNumber(painter, box, outline.slot, numbered);
    }
}

void MonitorPane::paintSlotNumber(QPainter& painter, const QRect& outline, const QString& slot, QRegion& taken) {
    painter.setFont(sizedFont(12, true));
    const QFontMetrics metrics = painter.fontMetrics();
    QRect tag(outline.topLeft(), QSize(metrics.horizontalAdvance(slot) + 4, metrics.capHeight() + 6));
    // A small object would vanish under its number.
    if (outline.height() < 2 * tag.height())
        tag.moveBottom(outline.top() - 2);
    if (taken.intersects(tag))
        return;
    taken += tag;
    painter.fillRect(tag, theme().screen);
    painter.setPen(theme().text);
    painter.drawText(tag.left() + 2, tag.bottom() - 2, slot);
}

void MonitorPane::paintPixelNote(QPainter& painter, QPointF pointer) {
    const MonitorScreen screen = layOut();
    const std::optional<QPoint> pixel = screen.pixelAt(pointer);
    const Frame* frame = pixel ? screen.frameShowing(*pixel) : nullptr;
    if (!pixel || !frame)
        return;
    const QString colour = QString("%1").arg(frame->rgb444(pixel->x(), pixel->y()), 3, 16, QChar('0')).toUpper();
    paintNote(painter, pointer + QPointF(16, 16),
              tr("x %1, y %2, colour %3\nClick to go to its clock, right-click to ask why")
                  .arg(pixel->x())
                  .arg(pixel->y())
                  .arg(colour),
              theme().text);
}

void MonitorPane::paintNote(QPainter& painter, QPointF corner, const QString& text, const QColor& colour) {
    QRect box(corner.toPoint(), fontMetrics().size(0, text) + QSize(12, 6));
    box.moveTo(qBound(0, box.x(), std::max(0, width() - box.width())), qBound(0, box.y(), height() - box.height()));
    painter.fillRect(box, faded(theme().screen, 0.88));
    painter.setFont(font());
    painter.setPen(colour);
    painter.drawText(box.adjusted(6, 3, 0, 0), text);
}

} // namespace swordsim
