#pragma once

#include "ui/common/Pane.h"
#include "ui/state/Project.h"

#include <QListView>
#include <QStandardItemModel>

namespace swordsim {

/// The built-in designs, each with a picture from its own monitor. A click opens one.
class DesignsPane : public Pane {
    Q_OBJECT

public:
    DesignsPane(Workbench& workbench, Project& project);

    /// The same choice as a drop-down list, for a toolbar.
    QWidget* makeChooser();

signals:
    void currentRowChanged(int row);

protected:
    void resizeEvent(QResizeEvent*) override;

private:
    void showCurrent();
    void choose(int row);

    Project& project_;
    QStandardItemModel* designs_ = new QStandardItemModel(this);
    QListView* gallery_ = new QListView;
};

} // namespace swordsim
