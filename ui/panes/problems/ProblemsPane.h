#pragma once

#include "ui/common/Pane.h"
#include "ui/state/Project.h"

#include <QTreeWidget>

namespace swordsim {

/// What the last build found wrong, the most useful first. A click on an entry leads to its line.
class ProblemsPane : public Pane {
    Q_OBJECT

public:
    ProblemsPane(Workbench& workbench, Project& project);

    bool suits(const Design&) const override { return project_.isOwn(); }

private:
    void fill();

    Project& project_;
    QTreeWidget* list_ = new QTreeWidget;
};

} // namespace swordsim
