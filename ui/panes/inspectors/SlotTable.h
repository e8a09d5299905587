#pragma once

#include "ui/panes/inspectors/InspectorCell.h"
#include "ui/state/Spotlight.h"

#include <QTableView>

namespace swordsim {

class SlotModel;

/// One of the manifest's tables, with a row for each slot.
class SlotTable : public QTableView {
    Q_OBJECT

public:
    SlotTable(const Manifest::Table& table, int index, Spotlight& spotlight);

    void showRows(const std::vector<Row>& rows, SimTime now, bool stepped);
    /// The width at which every heading can be read.
    int wantedWidth() const;
    QSize minimumSizeHint() const override { return {80, 60}; }

protected:
    bool viewportEvent(QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void followSpotlight();
    int wantedWidth(int column) const;

    int index_;
    Spotlight& spotlight_;
    SlotModel* model_;
};

} // namespace swordsim
