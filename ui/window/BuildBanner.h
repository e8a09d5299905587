#pragma once

#include "ui/common/Banner.h"
#include "ui/state/Project.h"

namespace swordsim {

/// Says which design is being built, or why its build failed, and which design runs meanwhile.
class BuildBanner : public Banner {
    Q_OBJECT

public:
    BuildBanner(Workbench& workbench, Project& project);

signals:
    /// The user wants to deal with the failure.
    void helpRequested();

private:
    void showState();
    QString whatRuns() const;

    Workbench& workbench_;
    Project& project_;
};

} // namespace swordsim
