#include "ui/panes/inspectors/InspectorsPane.h"

#include "core/project/Sources.h"
#include "ui/common/SignalDrag.h"
#include "ui/common/Style.h"

#include <QDropEvent>
#include <QGridLayout>
#include <QToolButton>

namespace swordsim {

InspectorsPane::InspectorsPane(Workbench& workbench, Spotlight& spotlight)
    : Pane(workbench, tablePace), spotlight_(spotlight), editing_(workbench, spotlight, *this) {
    setAcceptDrops(true);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(6, 6, 6, 6);
    column->setSpacing(2);
    bar_ = makeBar();
    column->addWidget(bar_);
    offerMenu(*this, [this](QMenu& menu, QPoint) { editing_.addPaneActions(menu); });
    connect(&editing_, &InspectorEditing::changed, this, &InspectorsPane::makePage);
    connect(&workbench, &Workbench::inspectorRequested, this, &InspectorsPane::pin);
}

QWidget* InspectorsPane::makeBar() {
    auto* add = new QToolButton;
    add->setText(tr("Add") + " ▾");
    add->setAccessibleName(tr("Add an inspector"));
    connect(add, &QToolButton::clicked, this, [this, add] {
        popUp(add->mapToGlobal(add->rect().bottomLeft()), [this](QMenu& menu) { editing_.addFoundActions(menu); });
    });
    save_ = new QToolButton;
    save_->setText(tr("Save to design.toml"));
    save_->setAccessibleName(save_->text());
    connect(save_, &QToolButton::clicked, &editing_, &InspectorEditing::save);

    auto* bar = new QWidget;
    auto* row = new QHBoxLayout(bar);
    row->setContentsMargins({});
    row->addWidget(add);
    row->addStretch();
    row->addWidget(save_);
    for (QToolButton* button : {add, save_})
        button->setFocusPolicy(Qt::TabFocus);
    return bar;
}

void InspectorsPane::makePage() {
    constexpr int tilesInRow = 4;
    const ShownInspectors& shown = *editing_.shown();
    const int front = shelf_ ? shelf_->front() : 0;
    if (page_) {
        // The focus must not pass to a text field, which would keep the game's keys.
        if (page_->isAncestorOf(window()->focusWidget()))
            setFocus();
        // The page is deleted later, because this call may come from a click on one of its buttons.
        page_->setParent(nullptr);
        page_->deleteLater();
    }
    page_ = new QWidget;
    tiles_.clear();

    auto* values = new QGridLayout;
    values->setSpacing(4);
    for (int index = 0; index < std::ssize(shown.values()); ++index) {
        tiles_.push_back(new ValueTile(workbench(), spotlight_, shown, index));
        values->addWidget(tiles_.back(), index / tilesInRow, index % tilesInRow);
        offerMenu(*tiles_.back(), [this, index](QMenu& menu, QPoint) { editing_.addValueActions(menu, index); });
    }
    shelf_ = new TableShelf(workbench(), spotlight_, editing_);
    shelf_->bringToFront(front);
    for (int index = 0; index < std::ssize(shown.tables()); ++index) {
        SlotTable* table = &shelf_->table(index);
        offerMenu(*table, [this, table, index](QMenu& menu, QPoint at) {
            const SlotTable::Cell cell = table->cellAt(at);
            editing_.addTableActions(menu, index, cell.row, cell.column);
        });
    }

    auto* column = new QVBoxLayout(page_);
    column->setContentsMargins({});
    column->addLayout(values);
    column->addWidget(shelf_, 1);
    if (shown.tables().empty()) {
        shelf_->hide();
        QLabel* hint = plainLabel(tr("Drag signals and arrays here to pin them"), theme().faintText);
        hint->setAlignment(Qt::AlignCenter);
        hint->setWordWrap(true);
        hint->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
        column->addWidget(hint, 1);
    }
    static_cast<QBoxLayout*>(layout())->insertWidget(0, page_, 1);
    bar_->setVisible(!isBuiltIn(*shown.design()));
    save_->setEnabled(editing_.canSave());
    catchUp();
}

void InspectorsPane::pin(const QString& source) {
    const std::size_t tablesBefore = shelf_->count();
    editing_.change(inspector_change::Pin{source.toStdString()});
    if (shelf_->count() > tablesBefore)
        shelf_->bringToFront(static_cast<int>(tablesBefore));
}

void InspectorsPane::dragEnterEvent(QDragEnterEvent* event) {
    if (event->mimeData()->hasFormat(signalMimeType))
        event->acceptProposedAction();
}

void InspectorsPane::dropEvent(QDropEvent* event) {
    for (const QString& source : draggedSignals(*event->mimeData()))
        pin(source);
    event->acceptProposedAction();
}

void InspectorsPane::offerMenu(QWidget& widget, const std::function<void(QMenu&, QPoint)>& fill) {
    widget.setContextMenuPolicy(Qt::CustomContextMenu);
    connect(&widget, &QWidget::customContextMenuRequested, this, [this, &widget, fill](QPoint at) {
        // A table gives the point in its viewport.
        const auto* table = qobject_cast<SlotTable*>(&widget);
        popUp((table ? table->viewport() : &widget)->mapToGlobal(at), [&](QMenu& menu) { fill(menu, at); });
    });
}

void InspectorsPane::popUp(QPoint onScreen, const std::function<void(QMenu&)>& fill) {
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    // A rebuild may finish while the menu is open, and replaces the inspectors that the menu refers to.
    connect(&editing_, &InspectorEditing::changed, menu, &QWidget::close);
    fill(*menu);
    menu->popup(onScreen);
}

void InspectorsPane::refresh(const View& view) {
    if (!view.state)
        return;
    const bool stepped = !view.running && !wasRunning_ && view.now != shownTime_;
    shownTime_ = view.now;
    wasRunning_ = view.running;
    const Inspection inspection = editing_.shown()->inspectors().read(view.state->state());
    for (std::size_t index = 0; index < tiles_.size(); ++index)
        tiles_[index]->showReading(inspection.values[index].cells.front(), view.now, stepped);
    for (std::size_t index = 0; index < shelf_->count(); ++index)
        shelf_->table(index).showRows(inspection.tables[index], view.now, stepped);
}

} // namespace swordsim
