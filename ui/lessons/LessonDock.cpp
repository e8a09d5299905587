#include "ui/lessons/LessonDock.h"

#include "ui/common/LayoutChooser.h"
#include "ui/lessons/LessonPane.h"
#include "ui/lessons/Marks.h"
#include "ui/panes/analyzer/AnalyzerPane.h"
#include "ui/panes/board/BoardPane.h"
#include "ui/panes/inspectors/InspectorsPane.h"
#include "ui/panes/monitor/MonitorPane.h"
#include "ui/state/Wording.h"

#include <QTabBar>

namespace swordsim {

LessonDock::LessonDock(Workbench& workbench, LessonPlayer& player, Layouts& layouts, QMainWindow& window)
    : QDockWidget(tr("Lesson"), &window), workbench_(workbench), player_(player), layouts_(layouts), window_(window),
      analyzer_(*layouts.dock("analyzer").findChild<AnalyzerPane*>()), board_(*window.findChild<BoardPane*>()),
      inspectors_(*window.findChild<InspectorsPane*>()), monitor_(*window.findChild<MonitorPane*>()),
      onBoard_(new Marks(&board_)), onInspectors_(new Marks(&inspectors_)), onMonitor_(new Marks(&monitor_)) {
    setObjectName("lesson");
    setFeatures(NoDockWidgetFeatures);
    setTitleBarWidget(new QWidget);
    setWidget(new LessonPane(workbench, player));
    toggleViewAction()->setVisible(false);
    hide();
    connect(&player, &LessonPlayer::changed, this, &LessonDock::followPlayer);
    connect(&player, &LessonPlayer::staged, this, &LessonDock::setInstruments);
}

void LessonDock::followPlayer() {
    for (Marks* marks : {onBoard_, onInspectors_, onMonitor_})
        marks->mark(nullptr);
    if (player_.lesson() && panes_ != player_.step().panes) {
        if (!panes_)
            window_.findChild<LayoutChooser*>()->showCode(false);
        panes_ = player_.step().panes;
        layouts_.overrideArrangement(arrangement());
        // From a pane that has gone, the focus may have passed to a text field, which would keep the game's keys.
        window_.setFocus();
    } else if (!player_.lesson() && std::exchange(panes_, std::nullopt)) {
        monitor_.showWholeRaster(false);
        hide();
        layouts_.overrideArrangement({});
        window_.setFocus();
    }
}

/// The text has the left side. The first pane lies under the monitor, and the others stand beside it.
Arrangement LessonDock::arrangement() const {
    Tile above = Tile::row(56, {{46, {"monitor"}}});
    Tile beside = Tile::column(54, {});
    Tile shown = Tile::column(71, {});
    const std::vector<std::string>& panes = player_.step().panes;
    for (std::size_t index = 1; index < panes.size(); ++index)
        beside.tiles.push_back({1, {qt(panes[index])}});
    if (!beside.tiles.empty())
        above.tiles.push_back(beside);
    shown.tiles.push_back(above);
    if (!panes.empty())
        shown.tiles.push_back({44, {qt(panes.front())}});
    return {Tile::row(1, {{29, {objectName()}}, shown})};
}

void LessonDock::setInstruments() {
    const Lesson::Step& step = player_.step();
    const Stage& stage = *player_.stage();
    monitor_.showWholeRaster(step.showsRaster);
    if (!step.channels.empty())
        workbench_.attempt([&] { analyzer_.arrange(step, stage.moment); });
    if (!stage.markedParts.empty())
        onBoard_->mark([this, names = stage.markedParts] {
            QList<QRect> places;
            for (const std::string& name : names)
                places << board_.place(name);
            return places;
        });
    if (!stage.markedValues.empty())
        onInspectors_->mark([this, indexes = stage.markedValues] {
            QList<QRect> places;
            for (const int index : indexes)
                if (const ValueTile* tile = inspectors_.findChildren<ValueTile*>().value(index))
                    places << QRect(tile->mapTo(&inspectors_, QPoint()), tile->size());
            return places;
        });
    const std::vector<StateMachine>& machines = workbench_.design()->stateMachines();
    for (int index = 0; index < std::ssize(machines); ++index)
        if (std::ranges::count(step.highlights, machines[index].title, &Quoted::text) != 0)
            layouts_.dock("machines").findChild<QTabBar*>()->setCurrentIndex(index);
    if (step.outline)
        onMonitor_->mark([this, box = *step.outline] {
            return QList{monitor_.place({box.x, box.y, box.width, box.height}).toAlignedRect()};
        });
}

} // namespace swordsim
