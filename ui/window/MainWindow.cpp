#include "ui/window/MainWindow.h"

#include "ui/common/Language.h"
#include "ui/common/Style.h"
#include "ui/dialogs/CoeDialog.h"
#include "ui/dialogs/GifRecorder.h"
#include "ui/dialogs/MarkingMenu.h"
#include "ui/input/HostKeys.h"
#include "ui/input/HostMouse.h"
#include "ui/input/Steering.h"
#include "ui/lessons/LessonMenu.h"
#include "ui/panes/analyzer/AnalyzerPane.h"
#include "ui/panes/board/BoardPane.h"
#include "ui/panes/console/ConsolePane.h"
#include "ui/panes/designs/DesignsPane.h"
#include "ui/panes/editor/EditorPane.h"
#include "ui/panes/guide/FaultsPane.h"
#include "ui/panes/guide/GuidePane.h"
#include "ui/panes/hierarchy/HierarchyPane.h"
#include "ui/panes/inspectors/InspectorsPane.h"
#include "ui/panes/keyboard/KeyboardPane.h"
#include "ui/panes/machines/MachinesPane.h"
#include "ui/panes/monitor/MonitorPane.h"
#include "ui/panes/problems/ProblemsPane.h"
#include "ui/panes/report/ReportPane.h"
#include "ui/panes/schematic/SchematicPane.h"
#include "ui/panes/serial/SerialPane.h"
#include "ui/panes/why/ChangeFinder.h"
#include "ui/panes/why/WhyPane.h"
#include "ui/state/Wording.h"
#include "ui/window/BannerPlacer.h"
#include "ui/window/BenchView.h"
#include "ui/window/BuildBanner.h"
#include "ui/window/FileMenu.h"
#include "ui/window/NoticeBar.h"
#include "ui/window/Presentation.h"
#include "ui/window/ProjectMenus.h"
#include "ui/window/StatusLine.h"
#include "ui/window/TeachingOptions.h"
#include "ui/window/TimelineBar.h"
#include "ui/window/TransportBar.h"
#include "ui/window/UsualMenus.h"
#include "ui/window/VolumeControl.h"

#include <QApplication>
#include <QCloseEvent>
#include <QLayout>
#include <QMenuBar>
#include <QScreen>
#include <QStatusBar>
#include <QToolBar>
#include <QToolButton>

namespace swordsim {

MainWindow::MainWindow(Workbench& workbench, QSettings& settings)
    : workbench_(workbench), settings_(settings), projectMenus_(new ProjectMenus(workbench, project_, settings, this)) {
    // A click on anything that takes no focus ends typing, and gives the keys back to the game.
    setFocusPolicy(Qt::ClickFocus);
    // Otherwise panes that need more room would make the window larger than the screen, and end the full screen.
    layout()->setSizeConstraint(QLayout::SetNoConstraint);
    setMinimumSize(800, 480);
    setDockOptions(AllowNestedDocks | AllowTabbedDocks);
    auto* keys = new HostKeys(workbench, this);

    auto* spotlight = new Spotlight(this);
    auto* monitor = new MonitorPane(workbench, *spotlight);
    new HostMouse(workbench, monitor);
    new Dock("monitor", tr("Monitor"), monitor, this);
    new BannerPlacer(*this, *monitor, new NoticeBar(workbench), Qt::AlignTop);
    monitor->setFocus();
    presentation_ = new Presentation(*this, workbench, layouts_, *keys, settings);
    steering_ = new Steering(*this, layouts_, *keys);

    auto* designs = new DesignsPane(workbench, project_);
    new Dock("designs", tr("Designs"), designs, this);
    new Dock("guide", tr("How to play"), new GuidePane(workbench), this);
    new Dock("faults", tr("Faults"), new FaultsPane(workbench), this);
    new Dock("hierarchy", tr("Signals"), new HierarchyPane(workbench), this);
    new Dock("keyboard", tr("PS/2 keyboard"), new KeyboardPane(workbench), this);
    new Dock("serial", tr("Serial port"), new SerialPane(workbench), this);
    new Dock("inspectors", tr("Inspectors"), new InspectorsPane(workbench, *spotlight), this);
    new Dock("machines", tr("State machines"), new MachinesPane(workbench), this);
    auto* board = new BoardPane(workbench);
    new Dock("board", tr("Board"), board, this);
    connect(presentation_->presentingAction(), &QAction::toggled, board, [board](bool on) { board->showCloseUp(on); });
    board->showCloseUp(presentation_->presentingAction()->isChecked());
    new Dock("schematic", tr("Schematic"), new SchematicPane(workbench), this);
    auto* timeline = new TimelineBar(workbench);
    addAnalyzer();
    addWhy(*timeline);
    addEditor(*monitor);
    addBench();
    for (Dock* dock : layouts_.docks())
        connect(dock, &Dock::enlargingRequested, this, [this, dock] { layouts_.toggleEnlarged(*dock); });
    connect(&workbench, &Workbench::inspectorRequested, this, [this] { layouts_.show("inspectors"); });
    connect(&project_, &Project::changed, this, &MainWindow::followProject);

    auto* transport = new TransportBar(workbench);
    QToolBar* bar = addToolBar(tr("Toolbar"));
    bar->setObjectName("toolbar");
    bar->setMovable(false);
    keepStyled(bar, [bar] { bar->setIconSize({px(20), px(20)}); });
    bar->toggleViewAction()->setVisible(false);
    bar->addWidget(designs->makeChooser());
    bar->addSeparator();
    bar->addWidget(transport);
    bar->addWidget(timeline);
    bar->addActions(monitor->actions());
    bar->addSeparator();
    auto* volume = new VolumeControl(workbench, settings);
    bar->addWidget(volume);
    for (QAction* action : bar->actions())
        if (auto* button = qobject_cast<QToolButton*>(bar->widgetForAction(action)))
            button->setFocusPolicy(Qt::TabFocus);

    addMenus(transport->actions() + volume->actions(), monitor->actions() + board->actions());
    statusBar()->setSizeGripEnabled(false);
    statusBar()->addPermanentWidget(new StatusLine(workbench, *monitor), 1);

    if (!restoreGeometry(settings.value("window/geometry").toByteArray())) {
        resize(screen()->availableSize());
        setWindowState(Qt::WindowMaximized);
    }
    presentation_->begin();
}

void MainWindow::addAnalyzer() {
    auto* analyzer = new AnalyzerPane;
    new Dock("analyzer", tr("Logic analyzer"), analyzer, this);
    analyzer->connectTo(workbench_);
    connect(&workbench_, &Workbench::channelRequested, this, [this, analyzer](const QString& source) {
        layouts_.show("analyzer");
        analyzer->addChannel(source);
    });
}

void MainWindow::addWhy(TimelineBar& timeline) {
    new Dock("why", tr("Why"), new WhyPane(workbench_), this);
    connect(&workbench_, &Workbench::whyAsked, this, [this] { layouts_.show("why"); });
    connect(new ChangeFinder(workbench_, this), &ChangeFinder::marksFound, &timeline, &TimelineBar::showMarks);
}

void MainWindow::addEditor(QWidget& monitor) {
    editor_ = new EditorPane(workbench_, project_);
    auto* dock = new Dock("editor", tr("Code"), editor_, this);
    new Dock("problems", tr("Problems"), new ProblemsPane(workbench_, project_), this);
    new Dock("console", tr("Console"), new ConsolePane(workbench_), this);
    new Dock("report", tr("Report"), new ReportPane(workbench_, project_), this);
    auto* banner = new BuildBanner(workbench_, project_);
    new BannerPlacer(*this, monitor, banner, Qt::AlignBottom);

    connect(
        dock, &Dock::closed, this, [this] { layoutChooser_->showCode(false); }, Qt::QueuedConnection);
    const auto showEditor = [this] {
        layoutChooser_->showCode(true);
        layouts_.show("editor");
    };
    connect(editor_, &EditorPane::wanted, this, showEditor);
    connect(projectMenus_, &ProjectMenus::designMade, this, showEditor);
    connect(editor_, &EditorPane::copyRequested, projectMenus_, &ProjectMenus::makeCopy);
    connect(&workbench_, &Workbench::lineRequested, editor_, &EditorPane::showLine);
    connect(&project_, &Project::attentionNeeded, this, &MainWindow::showFailure);
    connect(banner, &BuildBanner::helpRequested, this, &MainWindow::showFailure);
}

void MainWindow::addBench() {
    bench_ = new BenchView(workbench_, project_);
    new Dock("bench", tr("Test bench"), bench_, this);
    connect(bench_, &BenchView::boardSetAside, findChild<BuildBanner*>(), &QWidget::hide);
    connect(bench_, &BenchView::wanted, this, [this] {
        layoutChooser_->choose(Layouts::Kind::Bench);
        layouts_.show("bench");
    });
}

void MainWindow::addMenus(const QList<QAction*>& runActions, const QList<QAction*>& viewActions) {
    menuBar()->addMenu(new FileMenu(workbench_, *projectMenus_, this));
    QMenu* edit = menuBar()->addMenu(tr("&Edit"));
    addEditing(*edit, *this);
    edit->addSeparator();
    edit->addActions(editor_->actions().mid(1));
    QMenu* design = menuBar()->addMenu(tr("&Design"));
    design->addAction(editor_->actions().front());
    design->addSeparator();
    projectMenus_->addChoosing(*design);
    design->addSeparator();
    design->addActions(bench_->actions());
    QMenu* run = menuBar()->addMenu(tr("&Run"));
    run->addActions(runActions);
    run->addSeparator();
    addTeachingOptions(*run, workbench_);

    QMenu* view = menuBar()->addMenu(tr("&View"));
    view->addActions(presentation_->actions());
    view->addAction(tr("Full screen"), this, [this] { setWindowState(windowState() ^ Qt::WindowFullScreen); })
        ->setShortcut(Qt::SHIFT | Qt::Key_F11);
    view->addSeparator();
    view->addActions(layoutChooser_->actions());
    view->addAction(tr("Reset layout"), this, [this] { layouts_.reset(); });
    QMenu* panes = view->addMenu(tr("Panes"));
    for (Dock* dock : layouts_.docks())
        if (dock->widget() != editor_)
            panes->addAction(dock->toggleViewAction());
    panes->addSeparator();
    steering_->addActions(*panes);
    view->addSeparator();
    view->addActions(viewActions);
    view->addSeparator();
    addLanguageMenu(*view, settings_);
    layoutChooser_->addButton(presentation_->presentingAction());
    menuBar()->setCornerWidget(layoutChooser_);

    auto* lessons = new LessonMenu(workbench_, project_, layouts_, *presentation_->actions().front(), *this);
    connect(lessons, &LessonMenu::teachingChanged, presentation_, &Presentation::setTeaching);
    menuBar()->addMenu(lessons);
    addTools(*menuBar()->addMenu(tr("&Tools")));
    addHelp(*menuBar()->addMenu(tr("&Help")), *this);
}

void MainWindow::addTools(QMenu& tools) {
    addMarkingActions(tools, workbench_, project_, *this);
    tools.addSeparator();
    new GifRecorder(workbench_, *this, tools);
    tools.addSeparator();
    tools.addAction(tr("Pictures and ROM files…"), this, [this] {
        auto* dialog = new CoeDialog(this);
        dialog->setAttribute(Qt::WA_DeleteOnClose);
        dialog->open();
    });
}

void MainWindow::followProject() {
    const Design& design = *workbench_.design();
    setWindowTitle(tr("%1 - swordsim").arg(project_.isOwn() ? project_.name() : designText(design.manifest().title)));
    const QWidget* focus = focusWidget();
    for (Dock* dock : layouts_.docks())
        dock->adaptTo(design);
    // From a dock that has gone, the focus may have passed to a text field, which would keep the game's keys.
    if (focusWidget() != focus)
        setFocus();
}

void MainWindow::showFailure() {
    // A dialog that the user has opened meanwhile stays undisturbed; the banner offers the same.
    if (QApplication::activeModalWidget() || bench_->takesOver() || projectMenus_->askOpenQuestion())
        return;
    layoutChooser_->showCode(true);
    layouts_.show("problems");
    const Problems& problems = project_.findings().problems;
    // The cursor stays where it is if the user has gone on typing during the build.
    if (problems.empty() || editor_->hasEdits())
        return;
    const Location& where = problems.front().where;
    const QString path = project_.pathOf(where);
    if (project_.files().contains(path))
        editor_->showLine(path, where.line);
}

void MainWindow::closeEvent(QCloseEvent* event) {
    if (!editor_->mayClose())
        return event->ignore();
    project_.cancel();
    layouts_.save();
    settings_.setValue("window/geometry", saveGeometry());
    QMainWindow::closeEvent(event);
}

} // namespace swordsim
