#pragma once

#include "ui/panes/inspectors/InspectorCell.h"
#include "ui/state/Spotlight.h"
#include "ui/state/Workbench.h"

#include <QTableView>

namespace swordsim {

class SlotModel;

/// One table, with a row for each slot. If they are many, or do not all fit, the active slots come first.
class SlotTable : public QTableView {
    Q_OBJECT

public:
    /// A row and a column of the inspector, whatever their order on the screen. -1 stands for none.
    struct Cell {
        int row = -1;
        int column = -1;
    };

    SlotTable(Workbench& workbench, Spotlight& spotlight, std::shared_ptr<const ShownInspectors> shown, int index);

    Cell cellAt(QPoint inViewport) const;
    void showRows(const std::vector<Row>& rows, SimTime now, bool stepped);
    /// The width at which every heading can be read.
    int wantedWidth() const;
    QSize minimumSizeHint() const override { return {80, 60}; }

protected:
    bool viewportEvent(QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void followSpotlight();
    void orderRows();
    void editCell(const QModelIndex& index);
    int wantedWidth(int column) const;

    Workbench& workbench_;
    std::shared_ptr<const ShownInspectors> shown_;
    int index_;
    Spotlight& spotlight_;
    SlotModel* model_;
};

} // namespace swordsim
