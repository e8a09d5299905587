#include "ui/panes/bench/RecordedSignals.h"

#include "ui/common/SignalDrag.h"
#include "ui/common/Theme.h"
#include "ui/state/Wording.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QMenu>

namespace swordsim {
namespace {

constexpr int recordedPathRole = Qt::UserRole;
constexpr int recordedScopeRole = Qt::UserRole + 1;
constexpr int mostRecordedMatches = 500;
constexpr int mostAddedAtOnce = 200;

bool isRecordedScope(const QTreeWidgetItem& item) {
    return item.data(0, recordedScopeRole).isValid();
}

QString recordedPathOf(const QTreeWidgetItem& item) {
    return item.data(0, recordedPathRole).toString();
}

/// A scope stands for the signals that are directly in it.
QStringList recordedPathsOf(const QList<QTreeWidgetItem*>& items) {
    QStringList paths;
    for (QTreeWidgetItem* item : items) {
        if (!isRecordedScope(*item)) {
            paths.append(recordedPathOf(*item));
            continue;
        }
        item->setExpanded(true);
        for (int index = 0; index < item->childCount(); ++index)
            if (!isRecordedScope(*item->child(index)))
                paths.append(recordedPathOf(*item->child(index)));
    }
    return paths.mid(0, mostAddedAtOnce);
}

class RecordedTree : public QTreeWidget {
protected:
    QStringList mimeTypes() const override { return {signalMimeType}; }
    QMimeData* mimeData(const QList<QTreeWidgetItem*>& items) const override {
        auto* dragged = new QMimeData;
        dragged->setData(signalMimeType, recordedPathsOf(items).join('\n').toUtf8());
        return dragged;
    }
};

} // namespace

RecordedSignals::RecordedSignals() : tree_(new RecordedTree) {
    search_->setAccessibleName(tr("Find a recorded signal"));
    search_->setPlaceholderText(tr("Find a signal"));
    search_->setClearButtonEnabled(true);
    tree_->setAccessibleName(tr("Recorded signals"));
    tree_->setToolTip(tr("Double-click a signal, or drag it to the waveforms"));
    tree_->setColumnCount(2);
    tree_->setHeaderHidden(true);
    tree_->header()->setStretchLastSection(false);
    tree_->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    tree_->header()->setSectionResizeMode(1, QHeaderView::ResizeToContents);
    tree_->setFrameShape(QFrame::NoFrame);
    tree_->setIndentation(14);
    tree_->setUniformRowHeights(true);
    tree_->setTextElideMode(Qt::ElideLeft);
    tree_->setSelectionMode(QTreeWidget::ExtendedSelection);
    tree_->setDragDropMode(QTreeWidget::DragOnly);
    tree_->setContextMenuPolicy(Qt::CustomContextMenu);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(2, 2, 2, 0);
    column->setSpacing(2);
    column->addWidget(search_);
    column->addWidget(tree_);

    connect(search_, &QLineEdit::textChanged, this, &RecordedSignals::fill);
    connect(tree_, &QTreeWidget::itemExpanded, this, [this](QTreeWidgetItem* item) { openScope(*item); });
    connect(tree_, &QTreeWidget::itemCollapsed, this,
            [this](QTreeWidgetItem* item) { open_.remove(recordedPathOf(*item)); });
    connect(tree_, &QTreeWidget::customContextMenuRequested, this, &RecordedSignals::showMenu);
    connect(tree_, &QTreeWidget::itemActivated, this, [this](QTreeWidgetItem* item) {
        if (!isRecordedScope(*item))
            emit channelRequested(recordedPathOf(*item));
    });
}

void RecordedSignals::showRecording(const RecordingPtr& recording, bool isRerun) {
    recording_ = recording;
    if (!isRerun) {
        open_.clear();
        search_->clear();
    }
    fill();
    if (!isRerun && tree_->topLevelItemCount() > 0)
        tree_->topLevelItem(0)->setExpanded(true);
}

void RecordedSignals::fill() {
    tree_->clear();
    if (!recording_)
        return;
    if (const QString text = search_->text().trimmed(); !text.isEmpty())
        addMatches(text);
    else
        addChildren(*tree_->invisibleRootItem(), -1);
}

void RecordedSignals::addMatches(const QString& text) {
    for (const Recording::Variable& variable : recording_->variables) {
        if (tree_->topLevelItemCount() == mostRecordedMatches)
            return;
        if (const std::string path = recording_->pathOf(variable); qt(path).contains(text, Qt::CaseInsensitive))
            addVariable(*tree_->invisibleRootItem(), variable, path);
    }
}

void RecordedSignals::addChildren(QTreeWidgetItem& parent, int scope) {
    for (int index = 0; index < std::ssize(recording_->scopes); ++index) {
        if (recording_->scopes[index].parent != scope)
            continue;
        const QString name = qt(recording_->scopes[index].name);
        auto* item = new QTreeWidgetItem(&parent, {name});
        item->setData(0, recordedPathRole, recordedPathOf(parent) + '.' + name);
        item->setData(0, recordedScopeRole, index);
        item->setChildIndicatorPolicy(QTreeWidgetItem::ShowIndicator);
        if (open_.contains(recordedPathOf(*item)))
            item->setExpanded(true);
    }
    for (const Recording::Variable& variable : recording_->variables)
        if (variable.scope == scope)
            addVariable(parent, variable, variable.name);
}

void RecordedSignals::addVariable(QTreeWidgetItem& parent, const Recording::Variable& variable,
                                  const std::string& label) {
    const int width = recording_->waves[variable.wave].width();
    auto* item = new QTreeWidgetItem(&parent, {qt(label), width > 1 ? tr("%1 bits").arg(width) : QString()});
    item->setData(0, recordedPathRole, qt(recording_->pathOf(variable)));
    item->setForeground(1, theme().dimText);
}

void RecordedSignals::openScope(QTreeWidgetItem& item) {
    open_.insert(recordedPathOf(item));
    if (item.childCount() == 0)
        addChildren(item, item.data(0, recordedScopeRole).toInt());
}

void RecordedSignals::showMenu(QPoint point) {
    if (tree_->selectedItems().isEmpty())
        return;
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->addAction(tr("Show in the analyzer"), this, [this] {
        for (const QString& path : recordedPathsOf(tree_->selectedItems()))
            emit channelRequested(path);
    });
    menu->popup(tree_->viewport()->mapToGlobal(point));
}

} // namespace swordsim
