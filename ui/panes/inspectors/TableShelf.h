#pragma once

#include "ui/panes/inspectors/InspectorEditing.h"
#include "ui/panes/inspectors/SlotTable.h"

class QLabel;
class QTabBar;

namespace swordsim {

/// The tables under their titles: side by side where they fit, and else behind tabs.
class TableShelf : public QWidget {
    Q_OBJECT

public:
    TableShelf(Workbench& workbench, Spotlight& spotlight, InspectorEditing& editing);

    std::size_t count() const { return entries_.size(); }
    SlotTable& table(std::size_t index) const { return *entries_[index].table; }
    int front() const;
    /// Chooses the table that is seen while the tables are behind tabs.
    void bringToFront(int index);
    QSize minimumSizeHint() const override { return {80, 80}; }

protected:
    void resizeEvent(QResizeEvent*) override { arrange(); }

private:
    struct Entry {
        QWidget* heading;
        QLabel* title;
        SlotTable* table;
    };

    void arrange();

    QTabBar* tabs_;
    std::vector<Entry> entries_;
};

} // namespace swordsim
