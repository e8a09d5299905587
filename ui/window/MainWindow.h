#pragma once

#include "ui/common/LayoutChooser.h"
#include "ui/common/Layouts.h"
#include "ui/state/Project.h"

namespace swordsim {

class BenchView;
class EditorPane;
class Presentation;
class ProjectMenus;
class Steering;
class TimelineBar;

/// Makes the panes and the menus, and joins them.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    /// Both must outlive the window. Open a design on the workbench before showing it.
    MainWindow(Workbench& workbench, QSettings& settings);

    Project& project() { return project_; }

protected:
    void closeEvent(QCloseEvent* event) override;

private:
    void addAnalyzer();
    void addWhy(TimelineBar& timeline);
    void addEditor(QWidget& monitor);
    void addBench();
    void addMenus(const QList<QAction*>& runActions, const QList<QAction*>& viewActions);
    void addTools(QMenu& tools);
    void followProject();
    void showFailure();

    Workbench& workbench_;
    QSettings& settings_;
    Project project_{workbench_};
    Layouts layouts_{*this, settings_};
    ProjectMenus* projectMenus_;
    EditorPane* editor_ = nullptr;
    BenchView* bench_ = nullptr;
    LayoutChooser* layoutChooser_ = new LayoutChooser(*this, layouts_);
    Presentation* presentation_ = nullptr;
    Steering* steering_ = nullptr;
};

} // namespace swordsim
