#include "ui/lessons/LessonDock.h"

#include "core/teaching/LessonPictures.h"
#include "ui/common/LayoutChooser.h"
#include "ui/lessons/BenchWaves.h"
#include "ui/lessons/ExcerptView.h"
#include "ui/lessons/KarnaughMap.h"
#include "ui/lessons/LessonLayout.h"
#include "ui/lessons/LessonPane.h"
#include "ui/lessons/Marks.h"
#include "ui/lessons/PictureView.h"
#include "ui/panes/analyzer/AnalyzerPane.h"
#include "ui/panes/board/BoardPane.h"
#include "ui/panes/inspectors/InspectorsPane.h"
#include "ui/panes/monitor/MonitorPane.h"
#include "ui/panes/schematic/SchematicPane.h"
#include "ui/state/Wording.h"

#include <QTabBar>

namespace swordsim {
namespace {

/// The height of the menu, the toolbar and the status line together.
constexpr int barsOfWindow = 84;

QRectF rectangleOf(const Area& area) {
    return {area.x, area.y, area.width, area.height};
}

Lesson::Step withTranslatedChannels(Lesson::Step step) {
    for (Lesson::Probe& channel : step.channels)
        channel.label = lessonText(channel.label).toStdString();
    return step;
}

} // namespace

LessonDock::LessonDock(Workbench& workbench, LessonPlayer& player, Layouts& layouts, const QAction& presenting,
                       QMainWindow& window)
    : QDockWidget(tr("Lesson"), &window), workbench_(workbench), player_(player), layouts_(layouts),
      presenting_(presenting), window_(window), analyzer_(*layouts.dock("analyzer").findChild<AnalyzerPane*>()),
      board_(*window.findChild<BoardPane*>()), inspectors_(*window.findChild<InspectorsPane*>()),
      monitor_(*window.findChild<MonitorPane*>()), onBoard_(new Marks(&board_)), onInspectors_(new Marks(&inspectors_)),
      onMonitor_(new Marks(&monitor_)), code_(new ExcerptView), picture_(new PictureView),
      bench_(new BenchWaves(workbench)) {
    setObjectName("lesson");
    setFeatures(NoDockWidgetFeatures);
    setTitleBarWidget(new QWidget);
    setWidget(new LessonPane(workbench, player));
    toggleViewAction()->setVisible(false);
    hide();
    onBoard_->keepClearOf([this] { return board_.labels(); });
    addDock("code", tr("Verilog of the step"), code_);
    addDock("map", tr("Karnaugh map"), new KarnaughMap(workbench, player));
    addDock("picture", tr("Picture"), picture_);
    addDock("bench", tr("Waveforms of the test bench"), bench_);
    connect(&presenting, &QAction::toggled, this, &LessonDock::showBoard);
    connect(&player, &LessonPlayer::changed, this, &LessonDock::followPlayer);
    connect(&player, &LessonPlayer::staged, this, &LessonDock::setInstruments);
}

void LessonDock::addDock(const QString& pane, const QString& title, QWidget* contents) {
    auto* dock = new Dock(dockOfLessonPane(pane), title, contents, &window_);
    dock->setWanted(false);
    connect(dock, &Dock::enlargingRequested, this, [this, dock] { layouts_.toggleEnlarged(*dock); });
}

void LessonDock::followPlayer() {
    for (Marks* marks : {onBoard_, onInspectors_, onMonitor_})
        marks->mark(nullptr);
    monitor_.zoomTo({});
    bench_->stop();
    if (player_.lesson())
        arrange();
    else if (tiles_)
        giveWindowBack();
}

void LessonDock::arrange() {
    const int lanes = player_.stage() ? player_.stage()->lanes : 0;
    if (!tiles_) {
        hasHiddenCode_ = layouts_.showsCode();
        window_.findChild<LayoutChooser*>()->showCode(false);
        // The user's layout is saved before the larger type can stretch it.
        layouts_.overrideArrangement(Arrangement{tilesOfStep(player_.step(), lanes, window_.height())});
        emit teachingChanged(true);
    }
    const Tile tiles = tilesOfStep(player_.step(), lanes, window_.height() - px(barsOfWindow));
    if (std::exchange(tiles_, tiles) == tiles)
        return;
    layouts_.overrideArrangement(Arrangement{tiles});
    // From a pane that has gone, the focus may have passed to a text field, which would keep the game's keys.
    window_.setFocus();
}

void LessonDock::giveWindowBack() {
    tiles_.reset();
    monitor_.showWholeRaster(false);
    window_.findChild<SchematicPane*>()->showFigure({});
    showBoard();
    hide();
    emit teachingChanged(false);
    layouts_.overrideArrangement({});
    if (hasHiddenCode_)
        window_.findChild<LayoutChooser*>()->showCode(true);
    window_.setFocus();
}

void LessonDock::showBoard() {
    if (const Stage* stage = player_.stage())
        board_.showCloseUp(true, stage->markedParts);
    else
        board_.showCloseUp(presenting_.isChecked());
}

void LessonDock::showFigures() {
    const Lesson::Step& step = player_.step();
    SchematicPane::Figure figure{.instance = step.schematic.instance.text};
    // Without a mark nothing says where to scroll to, so the whole schematic is shown.
    if (!step.schematic.marks.empty())
        figure.leastTextPixels = smallestLessonType;
    std::ranges::transform(step.schematic.marks, std::back_inserter(figure.highlights), &Quoted::text);
    window_.findChild<SchematicPane*>()->showFigure(figure);
    if (const std::optional<CodeExcerpt>& code = player_.stage()->code) {
        code_->showLines(*code);
        layouts_.dock(dockOfLessonPane("code")).setWindowTitle(QFileInfo(code->path).fileName());
    }
    if (step.picture)
        workbench_.attempt(
            [&] { picture_->showPicture(lessonPicture(player_.lesson()->path, qt(step.picture->text))); });
    if (step.bench && bench_->isVisibleTo(&window_))
        bench_->showBench(*step.bench);
}

void LessonDock::setInstruments() {
    const Lesson::Step& step = player_.step();
    const Stage& stage = *player_.stage();
    monitor_.showWholeRaster(step.showsRaster);
    showBoard();
    showFigures();
    if (!step.channels.empty())
        workbench_.attempt([&] { analyzer_.arrange(withTranslatedChannels(step), stage.moment); });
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
    if (step.zoom)
        monitor_.zoomTo(rectangleOf(*step.zoom).toAlignedRect());
    // The ring lies outside the rectangle, or it would cover something as thin as a snake.
    if (step.outline)
        onMonitor_->mark([this, box = rectangleOf(*step.outline)] {
            return QList{monitor_.place(box).toAlignedRect().adjusted(-3, -3, 3, 3)};
        });
}

} // namespace swordsim
