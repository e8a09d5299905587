#include "ui/panes/machines/StateDiagram.h"

#include "ui/common/SignalMenu.h"
#include "ui/common/Style.h"
#include "ui/state/Wording.h"

#include <QContextMenuEvent>
#include <QToolTip>

namespace swordsim {
namespace {

constexpr double largestDiagramFit = 2;

} // namespace

StateDiagram::StateDiagram(Workbench& workbench, const StateMachine& machine)
    : workbench_(workbench), picture_(machine) {
    setAccessibleName(tr("State diagram: %1").arg(labelText(machine.title, machine.isWritten)));
    onRestyle(this, [this] {
        picture_.restyle();
        arrange();
    });
}

void StateDiagram::showState(std::optional<std::int64_t> before, std::int64_t current) {
    const StateMachine& machine = picture_.machine();
    setAccessibleDescription(qt(machine.nameOf(current)));
    if (picture_.showState(before ? machine.stateOf(*before) : -1, machine.stateOf(current)))
        viewport()->update();
}

void StateDiagram::savePicture() {
    // The dialog belongs to the window, because a new build may delete this widget while the dialog is open.
    askToSaveDrawing(window(), workbench_, picture_.drawing());
}

void StateDiagram::arrange() {
    if (!isVisible())
        return;
    workbench_.attempt([this] { picture_.arrangeFor(size() - QSize(8, 8)); });
    setDrawingSize(picture_.layout().size, largestDiagramFit);
}

void StateDiagram::resizeEvent(QResizeEvent* event) {
    ZoomView::resizeEvent(event);
    // Scroll bars that come and go resize only the viewport.
    if (std::exchange(arrangedSize_, size()) != size())
        arrange();
}

void StateDiagram::contextMenuEvent(QContextMenuEvent* event) {
    auto* menu = new QMenu(window());
    menu->setAttribute(Qt::WA_DeleteOnClose);
    connect(this, &QObject::destroyed, menu, &QMenu::close);
    addSignalActions(*menu, workbench_, picture_.machine().signal);
    menu->addSeparator();
    menu->addAction(tr("Fit"), this, &ZoomView::fit);
    menu->addAction(tr("Save the picture…"), this, &StateDiagram::savePicture);
    menu->popup(event->globalPos());
}

QString StateDiagram::tipAt(const QPointF& point) const {
    const StateMachine& machine = picture_.machine();
    const QPainterPathStroker stroker(QPen(Qt::black, 10));
    for (const DiagramLayout::Arrow& arrow : picture_.layout().arrows)
        if (arrow.label.contains(point) || stroker.createStroke(arrow.line).contains(point)) {
            const QString from = arrow.from < 0 ? tr("Any state") : qt(machine.states[arrow.from].name);
            return QString("%1 → %2\n%3").arg(from, qt(machine.states[arrow.to].name), arrow.condition).trimmed();
        }
    return qt(machine.signal);
}

bool StateDiagram::viewportEvent(QEvent* event) {
    if (event->type() != QEvent::ToolTip)
        return ZoomView::viewportEvent(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    QToolTip::showText(help->globalPos(), plainTip(tipAt(drawingAt(help->pos()))), this);
    return true;
}

} // namespace swordsim
