#pragma once

#include "ui/common/Pane.h"
#include "ui/state/Project.h"

#include <QTextEdit>

namespace swordsim {

/// How the user's design was understood: top, board, clocks, pins, cores, repairs and what is missing.
class ReportPane : public Pane {
    Q_OBJECT

public:
    ReportPane(Workbench& workbench, Project& project);

    bool suits(const Design&) const override { return project_.isOwn(); }

private:
    void fill();

    Project& project_;
    QTextEdit* text_ = new QTextEdit;
};

} // namespace swordsim
