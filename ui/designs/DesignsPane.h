#pragma once

#include "ui/Pane.h"

#include <QListView>
#include <QStandardItemModel>

namespace swordsim {

/// The built-in designs, each with a picture from its own monitor. A click opens one.
class DesignsPane : public Pane {
    Q_OBJECT

public:
    explicit DesignsPane(Workbench& bench);

    /// The same choice as a drop-down list, for a toolbar.
    QWidget* makeChooser();

signals:
    void currentRowChanged(int row);

protected:
    void load(const Design& design) override;
    void resizeEvent(QResizeEvent*) override;

private:
    void choose(int row);

    QStandardItemModel* designs_ = new QStandardItemModel(this);
    QListView* gallery_ = new QListView;
};

} // namespace swordsim
