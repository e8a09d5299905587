#pragma once

#include "ui/panes/hierarchy/SignalItem.h"
#include "ui/state/Workbench.h"

namespace swordsim {

/// Rows of signals with their live values, which can be dragged, edited and sent elsewhere from a menu.
class SignalTree : public QTreeWidget {
    Q_OBJECT

public:
    enum class Role { Hierarchy, WatchList };

    /// The data role under which the row of a module holds the module's path.
    static constexpr int scopeRole = Qt::UserRole;

    SignalTree(Workbench& workbench, Role role);

    /// The expression or the module that a row stands for.
    static QString sourceOf(QTreeWidgetItem& row);

    /// Expands the tree down to a module, a signal or a part of one, and makes its row the current one.
    void reveal(const QString& source);
    /// Reads only the rows that are on the screen.
    void showValues(const StateView& state, Radix radix);
    QSize minimumSizeHint() const override { return {120, 44}; }

signals:
    void watchRequested(const QString& source);
    /// Other rows have come into view, or have gone.
    void rowsChanged();

protected:
    QStringList mimeTypes() const override;
    QMimeData* mimeData(const QList<QTreeWidgetItem*>& items) const override;
    Qt::DropActions supportedDropActions() const override { return Qt::CopyAction; }
    bool dropMimeData(QTreeWidgetItem*, int, const QMimeData* data, Qt::DropAction) override;
    void contextMenuEvent(QContextMenuEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    bool canEdit(const SignalItem& item) const;
    void addMemoryActions(QMenu& menu, const QString& source, const Place& memory);
    void editValue(SignalItem& item);

    Workbench& workbench_;
    Role role_;
    bool isRevealing_ = false;
};

} // namespace swordsim
