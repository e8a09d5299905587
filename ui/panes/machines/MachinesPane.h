#pragma once

#include "ui/common/Pane.h"
#include "ui/panes/machines/StateDiagram.h"

#include <QListWidget>
#include <QStackedWidget>
#include <QTabBar>

namespace swordsim {

/// The design's state machines, one at a time, with the last transitions. A click on one of those goes to it.
class MachinesPane : public Pane {
    Q_OBJECT

public:
    explicit MachinesPane(Workbench& workbench);

    bool suits(const Design& design) const override { return !design.manifest().machines.empty(); }

protected:
    void load(const Design& design) override;
    void refresh(const View& view) override;
    void resizeEvent(QResizeEvent*) override;

private:
    QTabBar* tabs_ = new QTabBar;
    QStackedWidget* diagrams_ = new QStackedWidget;
    QListWidget* log_ = new QListWidget;
    std::vector<Sample> logged_;
};

} // namespace swordsim
