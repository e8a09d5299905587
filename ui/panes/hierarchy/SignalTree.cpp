#include "ui/panes/hierarchy/SignalTree.h"

#include "ui/common/InlineEditor.h"
#include "ui/common/SignalDrag.h"
#include "ui/common/SignalMenu.h"
#include "ui/common/Style.h"
#include "ui/common/Theme.h"
#include "ui/panes/hierarchy/InstructionListing.h"
#include "ui/panes/hierarchy/MemoryPicture.h"
#include "ui/state/Wording.h"

#include <QContextMenuEvent>
#include <QMenu>
#include <QPainter>
#include <QScopedValueRollback>
#include <QScrollBar>

namespace swordsim {
namespace {

/// The child of `row` that stands for `source`, or has it inside.
QTreeWidgetItem* childTowards(QTreeWidgetItem& row, const QString& source) {
    if (SignalItem* item = SignalItem::from(&row); item && item->source() != source)
        item->makeChildren();
    for (int index = 0; index < row.childCount(); ++index) {
        QTreeWidgetItem* child = row.child(index);
        const SignalItem* item = SignalItem::from(child);
        const QString path = SignalTree::sourceOf(*child);
        const bool isWithinPath = source == path || source.startsWith(path + '.');
        if (item ? item->has(source) : isWithinPath)
            return child;
    }
    return nullptr;
}

} // namespace

SignalTree::SignalTree(Workbench& workbench, Role role) : workbench_(workbench), role_(role) {
    setAccessibleName(role == Role::Hierarchy ? tr("Hierarchy") : tr("Watch list"));
    setColumnCount(2);
    setHeaderHidden(true);
    setFrameShape(NoFrame);
    setIndentation(14);
    keepStyled(this, [this] { setIconSize({px(14), px(14)}); });
    setUniformRowHeights(true);
    setTextElideMode(Qt::ElideLeft);
    setSelectionMode(ExtendedSelection);
    setDragDropMode(role == Role::Hierarchy ? DragOnly : DragDrop);
    setDropIndicatorShown(false);

    connect(verticalScrollBar(), &QScrollBar::valueChanged, this, &SignalTree::rowsChanged);
    connect(this, &QTreeWidget::itemCollapsed, this, &SignalTree::rowsChanged);
    connect(this, &QTreeWidget::itemExpanded, this, [this](QTreeWidgetItem* row) {
        if (SignalItem* item = SignalItem::from(row))
            item->makeChildren();
        emit rowsChanged();
    });
    connect(this, &QTreeWidget::itemSelectionChanged, this, [this] {
        if (!isRevealing_ && currentItem() && currentItem()->isSelected())
            workbench_.select(sourceOf(*currentItem()).toStdString());
    });
    connect(this, &QTreeWidget::itemDoubleClicked, this, [this](QTreeWidgetItem* row, int column) {
        SignalItem* item = SignalItem::from(row);
        if (item && column == SignalItem::Value && canEdit(*item))
            editValue(*item);
        else if (item && column == SignalItem::Name && item->childIndicatorPolicy() != QTreeWidgetItem::ShowIndicator)
            workbench_.showSource(item->source().toStdString());
    });
}

QString SignalTree::sourceOf(QTreeWidgetItem& row) {
    const SignalItem* item = SignalItem::from(&row);
    return item ? item->source() : row.data(0, scopeRole).toString();
}

void SignalTree::reveal(const QString& source) {
    if (currentItem() && currentItem()->isSelected() && sourceOf(*currentItem()) == source)
        return;
    const QScopedValueRollback revealing(isRevealing_, true);
    QTreeWidgetItem* found = nullptr;
    while (QTreeWidgetItem* next = childTowards(found ? *found : *invisibleRootItem(), source))
        found = next;
    clearSelection();
    if (!found)
        return;
    setCurrentItem(found);
    scrollToItem(found);
}

void SignalTree::showValues(const StateView& state, Radix radix) {
    for (QTreeWidgetItem* row = itemAt(0, 0); row && visualItemRect(row).top() < viewport()->height();
         row = itemBelow(row))
        if (SignalItem* item = SignalItem::from(row))
            item->showValue(state, radix);
}

QStringList SignalTree::mimeTypes() const {
    return {signalMimeType};
}

QMimeData* SignalTree::mimeData(const QList<QTreeWidgetItem*>& items) const {
    QStringList sources;
    for (QTreeWidgetItem* row : items)
        if (const SignalItem* item = SignalItem::from(row); item && !item->isStretch())
            sources << item->source();
    auto* data = new QMimeData;
    data->setData(signalMimeType, sources.join('\n').toUtf8());
    return data;
}

bool SignalTree::dropMimeData(QTreeWidgetItem*, int, const QMimeData* data, Qt::DropAction) {
    for (const QString& source : draggedSignals(*data))
        emit watchRequested(source);
    return true;
}

bool SignalTree::canEdit(const SignalItem& item) const {
    return item.isNumber() && workbench_.design()->canEdit(item.source().toStdString());
}

void SignalTree::editValue(SignalItem& item) {
    const ViewPtr view = workbench_.view();
    if (view && view->state)
        editInPlace(workbench_, item.source().toStdString(),
                    qt(formatValue(item.expression().evaluate(view->state->state()), item.expression().type())),
                    viewport(), visualRect(indexFromItem(&item, SignalItem::Value)).adjusted(0, -2, 0, 2));
}

void SignalTree::contextMenuEvent(QContextMenuEvent* event) {
    if (!currentItem())
        return;
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    // A rebuild may finish while the menu is open, and deletes the rows that the menu refers to.
    connect(&workbench_, &Workbench::designChanged, menu, &QWidget::close);
    const QString source = sourceOf(*currentItem());
    SignalItem* item = SignalItem::from(currentItem());
    if (item && item->isNumber()) {
        addSignalActions(*menu, workbench_, source.toStdString());
    } else {
        if (item && item->expression().type().kind != Type::Kind::Bits)
            menu->addAction(tr("Pin to the inspectors"), this,
                            [=, this] { emit workbench_.inspectorRequested(source); });
        menu->addAction(tr("Show in the code"), this, [=, this] { workbench_.showSource(source.toStdString()); });
    }
    if (!item)
        return menu->popup(event->globalPos());
    menu->addSeparator();
    if (role_ == Role::Hierarchy)
        menu->addAction(tr("Watch"), this, [=, this] { emit watchRequested(source); });
    else if (!item->parent())
        menu->addAction(tr("Stop watching"), this, [=, this] {
            delete item;
            emit rowsChanged();
        });
    if (const std::optional<Place> place = item->expression().place(); place && item->isMemory())
        addMemoryActions(*menu, source, *place);
    if (canEdit(*item))
        menu->addAction(tr("Change the value"), this, [=, this] { editValue(*item); });
    menu->popup(event->globalPos());
}

void SignalTree::addMemoryActions(QMenu& menu, const QString& source, const Place& memory) {
    menu.addAction(tr("View as a picture"), this,
                   [=, this] { (new MemoryPicture(workbench_, source, memory, window()))->show(); });
    if (Program::fits(*memory.type))
        menu.addAction(tr("View as instructions"), this,
                       [=, this] { (new InstructionListing(workbench_, source, window()))->show(); });
}

void SignalTree::paintEvent(QPaintEvent* event) {
    QTreeWidget::paintEvent(event);
    if (role_ != Role::WatchList || topLevelItemCount() > 0)
        return;
    QPainter painter(viewport());
    painter.setPen(theme().faintText);
    painter.drawText(viewport()->rect(), Qt::AlignCenter | Qt::TextWordWrap,
                     tr("Drag signals here to watch them, or to the analyzer or the inspectors"));
}

void SignalTree::resizeEvent(QResizeEvent* event) {
    QTreeWidget::resizeEvent(event);
    setColumnWidth(SignalItem::Name, viewport()->width() * 6 / 10);
    setColumnWidth(SignalItem::Value, viewport()->width() - columnWidth(SignalItem::Name));
    emit rowsChanged();
}

} // namespace swordsim
