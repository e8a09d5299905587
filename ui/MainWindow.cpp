#include "ui/MainWindow.h"

#include "ui/Wording.h"
#include "ui/analyzer/AnalyzerPane.h"
#include "ui/board/BoardPane.h"
#include "ui/designs/DesignsPane.h"
#include "ui/files/FileMenu.h"
#include "ui/guide/FaultsPane.h"
#include "ui/guide/GuidePane.h"
#include "ui/hierarchy/HierarchyPane.h"
#include "ui/inspectors/InspectorsPane.h"
#include "ui/keyboard/HostKeys.h"
#include "ui/keyboard/KeyboardPane.h"
#include "ui/machines/MachinesPane.h"
#include "ui/monitor/MonitorPane.h"
#include "ui/monitor/NoticeBar.h"
#include "ui/serial/SerialPane.h"
#include "ui/sound/VolumeControl.h"
#include "ui/transport/StatusLine.h"
#include "ui/transport/TimelineBar.h"
#include "ui/transport/TransportBar.h"

#include <QMenuBar>
#include <QScreen>
#include <QStatusBar>
#include <QToolBar>

namespace swordsim {
namespace {

/// Raise it when docks come or go, so that older saved layouts are dropped.
constexpr int layoutVersion = 1;
/// In a lower window the side panes share tabs instead of a column.
constexpr int roomyHeight = 900;

} // namespace

MainWindow::MainWindow(Workbench& bench, QSettings& settings) : settings_(settings) {
    // A click on anything that takes no focus ends typing, and gives the keys back to the game.
    setFocusPolicy(Qt::ClickFocus);
    setDockOptions(AllowNestedDocks | AllowTabbedDocks);
    new HostKeys(bench, this);

    auto* spotlight = new Spotlight(this);
    auto* monitor = new MonitorPane(bench, *spotlight);
    new NoticeBar(bench, monitor);
    setCentralWidget(monitor);
    monitor->setFocus();

    auto* designs = new DesignsPane(bench);
    auto* hierarchy = new HierarchyPane(bench);
    auto* analyzer = new AnalyzerPane;
    designs_ = new Dock("designs", tr("Designs"), designs, this);
    guide_ = new Dock("guide", tr("How to play"), new GuidePane(bench), this);
    faults_ = new Dock("faults", tr("Faults"), new FaultsPane(bench), this);
    hierarchy_ = new Dock("hierarchy", tr("Signals"), hierarchy, this);
    keyboard_ = new Dock("keyboard", tr("PS/2 keyboard"), new KeyboardPane(bench), this);
    serial_ = new Dock("serial", tr("Serial port"), new SerialPane(bench), this);
    inspectors_ = new Dock("inspectors", tr("Inspectors"), new InspectorsPane(bench, *spotlight), this);
    machines_ = new Dock("machines", tr("State machines"), new MachinesPane(bench), this);
    board_ = new Dock("board", tr("Board"), new BoardPane(bench), this);
    analyzer_ = new Dock("analyzer", tr("Logic analyzer"), analyzer, this);

    connect(&bench, &Workbench::designChanged, analyzer, &AnalyzerPane::setDesign);
    connect(&bench, &Workbench::viewChanged, analyzer, &AnalyzerPane::showView);
    connect(analyzer, &AnalyzerPane::commandIssued, &bench, &Workbench::send);
    connect(hierarchy, &HierarchyPane::analyzeRequested, this, [this, analyzer](const QString& source) {
        analyzer_->setWanted(true);
        analyzer_->raise();
        analyzer->addChannel(source);
    });
    connect(&bench, &Workbench::designChanged, this, [this](const DesignPtr& design) {
        setWindowTitle(tr("%1 - swordsim").arg(qt(design->manifest().title)));
        for (Dock* dock : docks())
            dock->adaptTo(*design);
    });

    auto* transport = new TransportBar(bench);
    QToolBar* bar = addToolBar(tr("Toolbar"));
    bar->setObjectName("toolbar");
    bar->setMovable(false);
    bar->setIconSize({20, 20});
    bar->toggleViewAction()->setVisible(false);
    bar->addWidget(designs->makeChooser());
    bar->addSeparator();
    bar->addWidget(transport);
    bar->addWidget(new TimelineBar(bench));
    bar->addActions(monitor->actions());
    bar->addSeparator();
    bar->addWidget(new VolumeControl(bench, settings));

    menuBar()->addMenu(new FileMenu(bench, this));
    menuBar()->addMenu(tr("&Run"))->addActions(transport->actions());
    addViewMenu(monitor->actions());
    statusBar()->setSizeGripEnabled(false);
    statusBar()->addPermanentWidget(new StatusLine(bench, *monitor), 1);

    if (!restoreGeometry(settings.value("window/geometry").toByteArray())) {
        resize(screen()->availableSize());
        setWindowState(Qt::WindowMaximized);
    }
}

void MainWindow::addViewMenu(const QList<QAction*>& monitorActions) {
    QMenu* menu = menuBar()->addMenu(tr("&View"));
    for (Dock* dock : docks())
        menu->addAction(dock->toggleViewAction());
    menu->addSeparator();
    menu->addActions(monitorActions);
    menu->addSeparator();
    menu->addAction(tr("Full screen"), this, [this] { setWindowState(windowState() ^ Qt::WindowFullScreen); })
        ->setShortcut(Qt::Key_F11);
    menu->addAction(tr("Reset layout"), this, &MainWindow::resetLayout);
}

void MainWindow::resetLayout() {
    const bool roomy = height() >= roomyHeight;
    const auto place = [this](Qt::DockWidgetArea area, const QList<Dock*>& tabs) {
        addDockWidget(area, tabs.front());
        for (Dock* tab : tabs.mid(1))
            tabifyDockWidget(tabs.front(), tab);
    };
    for (Dock* dock : docks()) {
        dock->setFloating(false);
        removeDockWidget(dock);
    }
    if (roomy) {
        place(Qt::LeftDockWidgetArea, {designs_});
        place(Qt::LeftDockWidgetArea, {guide_, faults_, hierarchy_});
        place(Qt::RightDockWidgetArea, {inspectors_});
        place(Qt::RightDockWidgetArea, {machines_});
    } else {
        place(Qt::LeftDockWidgetArea, {guide_, faults_, hierarchy_, designs_});
        place(Qt::RightDockWidgetArea, {inspectors_, machines_});
    }
    place(Qt::LeftDockWidgetArea, {keyboard_});
    place(Qt::LeftDockWidgetArea, {serial_});
    place(Qt::BottomDockWidgetArea, {board_});
    place(Qt::BottomDockWidgetArea, {analyzer_});
    for (Dock* dock : docks())
        dock->setWanted(true);
    for (Dock* front : {guide_, inspectors_})
        front->raise();

    // The board and the analyzer stand side by side, which leaves the monitor the most height.
    const int bottom = height() * 31 / 100;
    const int top = height() - bottom - 90;
    const int sides = std::max(width() - top * 4 / 3, width() / 2);
    resizeDocks({guide_, inspectors_}, {sides * 43 / 100, sides * 57 / 100}, Qt::Horizontal);
    resizeDocks({board_, analyzer_}, {width() * 48 / 100, width() * 52 / 100}, Qt::Horizontal);
    resizeDocks({board_}, {bottom}, Qt::Vertical);
    if (roomy) {
        const int below = (keyboard_->isHidden() ? 0 : keyboard_->sizeHint().height()) +
                          (serial_->isHidden() ? 0 : serial_->sizeHint().height());
        resizeDocks({designs_, guide_}, {top * 44 / 100, top * 56 / 100 - below}, Qt::Vertical);
        resizeDocks({inspectors_, machines_}, {top * 57 / 100, top * 43 / 100}, Qt::Vertical);
    }
}

bool MainWindow::restoreLayout() {
    if (!restoreState(settings_.value("window/docks").toByteArray(), layoutVersion))
        return false;
    const QStringList closed = settings_.value("window/closed").toStringList();
    for (Dock* dock : docks())
        dock->setWanted(!closed.contains(dock->objectName()));
    return true;
}

void MainWindow::showEvent(QShowEvent* event) {
    if (!std::exchange(arranged_, true) && !restoreLayout())
        resetLayout();
    QMainWindow::showEvent(event);
}

void MainWindow::closeEvent(QCloseEvent* event) {
    QStringList closed;
    for (const Dock* dock : docks())
        if (!dock->isWanted())
            closed << dock->objectName();
    settings_.setValue("window/closed", closed);
    settings_.setValue("window/geometry", saveGeometry());
    settings_.setValue("window/docks", saveState(layoutVersion));
    QMainWindow::closeEvent(event);
}

} // namespace swordsim
