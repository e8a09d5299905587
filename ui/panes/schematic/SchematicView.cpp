#include "ui/panes/schematic/SchematicView.h"

#include "core/project/Sources.h"
#include "ui/common/SignalMenu.h"
#include "ui/state/Wording.h"

#include <QApplication>
#include <QMouseEvent>
#include <QToolTip>

namespace swordsim {
namespace {

constexpr double largestSchematicFit = 2.5;

} // namespace

SchematicView::SchematicView(Workbench& workbench) : workbench_(workbench) {
    setAccessibleName(tr("Schematic drawing"));
    viewport()->setMouseTracking(true);
}

void SchematicView::setPicture(std::unique_ptr<SchematicPicture> picture) {
    releaseButton();
    picture_ = std::move(picture);
    setAccessibleDescription(picture_ ? qt(picture_->drawn().sheet.title) : QString());
    setDrawingSize(picture_ ? picture_->size() : QSizeF(), largestSchematicFit);
    keepTextAtLeast(leastTextPixels_);
}

void SchematicView::keepTextAtLeast(int pixels) {
    leastTextPixels_ = pixels;
    fittedSize_ = size();
    fit();
    if (!picture_ || textPixels() >= pixels)
        return;
    zoomBy(pixels / textPixels());
    const QRectF marked = picture_->markedArea();
    centerOn(marked.isEmpty() ? QPointF(0, picture_->size().height() / 2) : marked.center());
}

void SchematicView::revealMarks() {
    const QRectF marked = picture_ ? picture_->markedArea() : QRectF();
    if (!marked.isEmpty() && !mapToScene(viewport()->rect()).boundingRect().intersects(marked))
        centerOn(marked.center());
    viewport()->update();
}

void SchematicView::resizeEvent(QResizeEvent* event) {
    ZoomView::resizeEvent(event);
    // Scroll bars that come and go resize only the viewport.
    if (leastTextPixels_ > 0 && fittedSize_ != size())
        keepTextAtLeast(leastTextPixels_);
}

void SchematicView::savePicture() {
    if (!picture_)
        return;
    // The picture is copied, because a new build may replace it while the dialog is open.
    const SchematicPicture shown = *picture_;
    askToSaveDrawing(this, workbench_, shown.drawing());
}

void SchematicView::paintDrawing(QPainter& painter, const QRectF& exposed) {
    if (picture_)
        picture_->paint(painter, exposed);
}

void SchematicView::toggle(const std::string& name) {
    const bool isUp = workbench_.view() && workbench_.view()->board.raised.contains(name);
    workbench_.attempt([&] {
        const Action action{Action::Kind::Set, name, isUp ? 0 : 1};
        workbench_.design()->check(action);
        workbench_.act(action);
    });
}

void SchematicView::releaseButton() {
    const std::string name = std::exchange(heldButton_, {});
    if (!name.empty() && workbench_.design()->board().partWithControl(name))
        workbench_.act({Action::Kind::Release, name});
}

bool SchematicView::workControlAt(const QPoint& point) {
    const std::vector<schematic::Control> controls = picture_->controlsOf(picture_->symbolAt(drawingAt(point)));
    if (controls.empty() || !workbench_.view())
        return false;
    if (controls.size() == 1 && controls.front().isSwitch) {
        toggle(controls.front().name);
    } else if (controls.size() == 1) {
        heldButton_ = controls.front().name;
        workbench_.act({Action::Kind::Press, heldButton_});
    } else {
        auto* menu = new QMenu(this);
        menu->setAttribute(Qt::WA_DeleteOnClose);
        for (const schematic::Control& control : controls) {
            QAction* action =
                menu->addAction(literalLabel(qt(control.bit + "\t" + control.name)), this, [this, control] {
                    if (control.isSwitch)
                        return toggle(control.name);
                    // The button is released at once. The engine makes such a short press last long enough to be seen.
                    heldButton_ = control.name;
                    workbench_.act({Action::Kind::Press, heldButton_});
                    releaseButton();
                });
            action->setCheckable(control.isSwitch);
            action->setChecked(workbench_.view()->board.raised.contains(control.name));
        }
        menu->popup(viewport()->mapToGlobal(point));
    }
    return true;
}

std::string SchematicView::sourceAt(const QPoint& point) const {
    const circuit::Circuit& circuit = picture_->design().circuit();
    if (const int index = picture_->symbolAt(drawingAt(point)); index >= 0) {
        const schematic::Symbol& symbol = picture_->drawn().symbols[index];
        if (symbol.kind == schematic::Symbol::Kind::Instance)
            return circuit.instances[symbol.opens->instance].path;
        if (symbol.kind == schematic::Symbol::Kind::Memory) {
            const std::string& path = circuit.variables[symbol.variables.front()].path;
            return picture_->design().catalog().find(path) ? path : std::string();
        }
    }
    const int net = picture_->netAt(drawingAt(point));
    return net < 0 ? std::string() : picture_->sourceOf(net);
}

void SchematicView::mousePressEvent(QMouseEvent* event) {
    if (picture_ && event->button() == Qt::LeftButton) {
        if (workControlAt(event->pos()))
            return;
        pressedAt_ = event->pos();
    }
    ZoomView::mousePressEvent(event);
}

void SchematicView::mouseReleaseEvent(QMouseEvent* event) {
    releaseButton();
    ZoomView::mouseReleaseEvent(event);
    const std::optional<QPoint> start = std::exchange(pressedAt_, std::nullopt);
    if (picture_ && start && (*start - event->pos()).manhattanLength() < QApplication::startDragDistance())
        workbench_.select(sourceAt(event->pos()));
}

void SchematicView::mouseDoubleClickEvent(QMouseEvent* event) {
    if (!picture_ || event->button() != Qt::LeftButton || workControlAt(event->pos()))
        return;
    const int index = picture_->symbolAt(drawingAt(event->pos()));
    if (index < 0)
        return fit();
    const schematic::Symbol symbol = picture_->drawn().symbols[index];
    if (symbol.opens)
        emit sheetRequested(*symbol.opens);
    else
        showCode(symbol.where);
}

void SchematicView::mouseMoveEvent(QMouseEvent* event) {
    ZoomView::mouseMoveEvent(event);
    if (picture_ && event->buttons() == Qt::NoButton) {
        const bool isControl = !picture_->controlsOf(picture_->symbolAt(drawingAt(event->pos()))).empty();
        viewport()->setCursor(isControl ? Qt::PointingHandCursor : Qt::ArrowCursor);
        if (picture_->pointAt(picture_->netAt(drawingAt(event->pos()))))
            viewport()->update();
    }
}

void SchematicView::showCode(const Location& where) {
    if (!where.file.empty())
        emit workbench_.lineRequested(sourcePath(*workbench_.design(), where), where.line);
}

void SchematicView::contextMenuEvent(QContextMenuEvent* event) {
    if (!picture_)
        return;
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    // The menu's entries refer to this build of the design, so a new build closes it.
    connect(&workbench_, &Workbench::designChanged, menu, &QMenu::close);
    const int net = picture_->netAt(drawingAt(event->pos()));
    if (const std::string source = net < 0 ? "" : picture_->sourceOf(net); !source.empty())
        addSignalActions(*menu, workbench_, source);
    if (const int index = picture_->symbolAt(drawingAt(event->pos())); index >= 0) {
        const schematic::Symbol symbol = picture_->drawn().symbols[index];
        if (symbol.opens)
            menu->addAction(tr("Look inside"), this, [this, symbol] { emit sheetRequested(*symbol.opens); });
        if (!symbol.isPort())
            menu->addAction(tr("Show the line that makes this"), this, [this, symbol] { showCode(symbol.where); });
    }
    menu->addSeparator();
    menu->addAction(tr("Fit"), this, &ZoomView::fit);
    menu->addAction(tr("Save the picture…"), this, &SchematicView::savePicture);
    menu->popup(event->globalPos());
}

QString SchematicView::tipAt(const QPoint& point) const {
    QStringList lines;
    if (const int net = picture_->netAt(drawingAt(point)); net >= 0) {
        const std::string source = picture_->sourceOf(net);
        const QString name = qt(source.empty() ? picture_->drawn().nets[net].name : source);
        const QString& value = picture_->valueOf(net);
        lines << (name.isEmpty() || value.isEmpty() ? name + value : name + " = " + value);
        if (const int width = picture_->drawn().nets[net].width; width > 1)
            lines << tr("%1 bits").arg(width);
    }
    const int index = picture_->symbolAt(drawingAt(point));
    QStringList controls;
    for (const schematic::Control& control : picture_->controlsOf(index))
        controls << qt(control.name);
    if (!controls.isEmpty())
        lines << tr("Click to work %1.").arg(controls.join(", "));
    if (index >= 0) {
        const schematic::Symbol& symbol = picture_->drawn().symbols[index];
        if (symbol.opens)
            lines << tr("Double-click to look inside.");
        else if (symbol.kind == schematic::Symbol::Kind::Folded)
            lines << tr("This logic is not drawn. Double-click to see its code.");
        else if (symbol.kind == schematic::Symbol::Kind::Undriven)
            lines << tr("Nothing drives this signal, so it keeps its first value.");
        else if (symbol.kind == schematic::Symbol::Kind::Latch)
            lines << tr("A latch: it follows D while EN is 1, and else keeps its value.");
    }
    lines.removeAll(QString());
    return lines.join('\n');
}

bool SchematicView::viewportEvent(QEvent* event) {
    if (event->type() == QEvent::WindowDeactivate || event->type() == QEvent::Hide)
        releaseButton();
    if (event->type() == QEvent::Leave && picture_ && picture_->pointAt(-1))
        viewport()->update();
    if (event->type() != QEvent::ToolTip || !picture_)
        return ZoomView::viewportEvent(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    const QString tip = tipAt(help->pos());
    QToolTip::showText(help->globalPos(), tip.isEmpty() ? tip : plainTip(tip), this);
    return true;
}

} // namespace swordsim
