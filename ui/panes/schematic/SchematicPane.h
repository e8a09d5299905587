#pragma once

#include "ui/common/Pane.h"
#include "ui/panes/schematic/SchematicView.h"

#include <QToolBar>

namespace swordsim {

/// The schematic of one instance, with the values of the present moment.
class SchematicPane : public Pane {
    Q_OBJECT

public:
    explicit SchematicPane(Workbench& workbench);

public slots:
    /// The empty path stands for the top. So does a path that is no instance.
    void showInstance(const QString& path);

protected:
    void load(const Design& design) override;
    void refresh(const View& view) override;

private:
    /// Shows the last sheet of a trail that begins at the top.
    void follow(std::vector<schematic::Sheet> trail);
    void goUpTo(std::size_t depth);
    void showSelection();

    QToolBar* bar_ = new QToolBar;
    QAction* up_ = nullptr;
    QAction* afterTrail_ = nullptr;
    QList<QAction*> trailActions_;
    SchematicView* view_;
    std::vector<schematic::Sheet> trail_;
    QString instance_; ///< The path of the last instance on the trail, which outlasts a new build.
    bool mustDraw_ = false; ///< The schematic is made only once the pane can be seen.
    bool mustFindSelection_ = false;
};

} // namespace swordsim
