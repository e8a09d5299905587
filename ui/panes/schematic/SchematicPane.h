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

    /// What a lesson's step shows.
    struct Figure {
        std::string instance;                ///< Its path. The empty path stands for the top.
        std::vector<std::string> highlights; ///< The whole paths of signals, of parts of them, or of instances.
        /// The text is at least this high. A schematic that is then larger than the pane is scrolled to its highlights.
        int leastTextPixels = 0;
    };

    /// A path that is no instance stands for the top. The highlights stay until the next figure or another design.
    void showFigure(Figure figure);

protected:
    void load(const Design& design) override;
    void refresh(const View& view) override;

private:
    void showInstance(const std::string& path);
    /// Marks the highlights and the selection.
    void markSources();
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
    std::vector<std::string> highlights_;
    std::string instance_;  ///< The path of the last instance on the trail, which outlasts a new build.
    bool mustDraw_ = false; ///< The schematic is made only once the pane can be seen.
    bool mustFindSelection_ = false;
};

} // namespace swordsim
