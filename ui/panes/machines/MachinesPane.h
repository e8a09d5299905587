#pragma once

#include "ui/common/Pane.h"
#include "ui/panes/machines/StateDiagram.h"
#include "ui/panes/machines/StateTable.h"

#include <QListWidget>
#include <QStackedWidget>
#include <QTabBar>
#include <QToolButton>

namespace swordsim {

/// The design's state machines, one at a time, with the last transitions. A click on one of those goes to it.
class MachinesPane : public Pane {
    Q_OBJECT

public:
    explicit MachinesPane(Workbench& workbench);

    bool suits(const Design& design) const override { return !design.stateMachines().empty(); }

protected:
    void load(const Design& design) override;
    void refresh(const View& view) override;
    void resizeEvent(QResizeEvent*) override;
    void hideEvent(QHideEvent*) override { follow({}); }

private:
    void showMachine();
    /// Has the engine capture a found machine's register. The machines of design.toml are always captured.
    void follow(const std::string& signal);
    void showLog(const StateMachine& machine);

    QTabBar* tabs_ = new QTabBar;
    QStackedWidget* diagrams_ = new QStackedWidget;
    StateTable* table_ = new StateTable;
    QToolButton* showsTable_ = new QToolButton;
    QListWidget* log_ = new QListWidget;
    std::vector<Sample> logged_;
    std::string followed_;
    bool mustFillTable_ = true;
};

} // namespace swordsim
