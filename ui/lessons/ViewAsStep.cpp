#include "ui/lessons/ViewAsStep.h"

#include "core/files/Paths.h"
#include "core/project/BuiltIn.h"
#include "core/schematic/Sources.h"
#include "ui/common/Dock.h"
#include "ui/lessons/LessonLayout.h"
#include "ui/panes/analyzer/Instrument.h"
#include "ui/panes/editor/EditorTabs.h"
#include "ui/panes/monitor/MonitorPane.h"
#include "ui/panes/schematic/SchematicView.h"
#include "ui/state/Wording.h"

#include <QTabBar>

namespace swordsim {
namespace {

constexpr double fastestStep = 100;
constexpr int linesAtCaret = 8;

using DocksInSight = std::map<std::string, const Dock*>;

/// By the names that a lesson has for them. The editor and the test bench's pane stand for the lesson's own.
DocksInSight docksInSight(const QMainWindow& window) {
    DocksInSight docks;
    const auto add = [&](const QString& pane, const QString& name) {
        // A dock behind another tab counts as visible, but has nothing on the screen.
        if (const Dock* dock = window.findChild<Dock*>(name); !dock->visibleRegion().isEmpty())
            docks[pane.toStdString()] = dock;
    };
    for (const QString& pane : lessonPanes())
        add(pane, dockOfLessonPane(pane));
    add("code", "editor");
    add("bench", "bench");
    return docks;
}

/// A dock belongs to the row of the one above it if its middle is above that one's lower edge.
Lesson::Rows rowsOfDocks(const DocksInSight& docks) {
    std::vector<std::pair<QRect, std::string>> places;
    for (const auto& [pane, dock] : docks)
        places.emplace_back(dock->geometry(), pane);
    std::ranges::sort(places, {}, [](const auto& place) { return std::pair(place.first.top(), place.first.left()); });
    Lesson::Rows rows;
    int bottom = 0;
    for (const auto& [place, pane] : places) {
        if (rows.empty() || place.center().y() > bottom) {
            rows.emplace_back();
            bottom = place.bottom();
        }
        bottom = std::min(bottom, place.bottom());
        rows.back().push_back(pane);
    }
    return rows;
}

TimeWindow windowSincePowerOn(const Instrument& instrument) {
    const TimeWindow shown = instrument.timebase().window();
    const SimTime from = std::max(shown.from, SimTime(0));
    return {from, from + shown.span()};
}

void takeAnalyzer(const Instrument& instrument, Lesson::Step& step) {
    std::set<std::string> decodedPins;
    for (const Channel& channel : instrument.channels())
        if (channel.decoder)
            decodedPins.insert(channel.decoder->sources.begin(), channel.decoder->sources.end());
    for (const Channel& channel : instrument.channels()) {
        if (channel.decoder)
            step.channels.push_back({.read = {channel.decoder->title}, .isDecoder = true});
        else if (!decodedPins.contains(channel.source))
            step.channels.push_back({{channel.source}, channel.label.toStdString(), channel.radix, channel.isAnalog});
    }
    const Trigger& trigger = instrument.timebase().trigger();
    if (!trigger.source.empty() && trigger.kind != Trigger::Kind::Equals) {
        step.trigger = Quoted{trigger.source};
        step.edge = trigger.kind;
    }
    step.window = windowSincePowerOn(instrument);
}

std::optional<Lesson::Bench> benchInSight(const Dock& dock) {
    auto* instrument = dock.findChild<Instrument*>();
    if (!instrument || !instrument->recording() || instrument->recording()->scopes.empty())
        return std::nullopt;
    Lesson::Bench bench{.name = {instrument->recording()->scopes.front().name},
                        .window = windowSincePowerOn(*instrument),
                        .at = instrument->scene(dock.width()).marker.value_or(SimTime(0))};
    for (const Channel& channel : instrument->channels())
        bench.traces.push_back({channel.source});
    return bench;
}

/// What is selected, or else the lines from the caret on.
std::optional<Lesson::Excerpt> codeInEditor(const EditorTabs& tabs, const Design& design) {
    const SourceTab* tab = tabs.current();
    if (!tab || !hasSuffix(tab->path(), {"v", "sv"}))
        return std::nullopt;
    int first = 0;
    int last = 0;
    int column = 0;
    if (tab->hasSelectedText()) {
        int lastColumn = 0;
        tab->getSelection(&first, &column, &last, &lastColumn);
        if (lastColumn == 0)
            --last;
    } else {
        tab->getCursorPosition(&first, &column);
        last = first + linesAtCaret - 1;
    }
    return excerptOfLines(tab->path(), design, first + 1, last + 1);
}

Lesson::Schematic schematicInSight(const SchematicView& view, const Workbench& workbench) {
    if (!view.picture())
        return {};
    const circuit::Circuit& circuit = workbench.design()->circuit();
    const int instance = view.picture()->drawn().sheet.instance;
    Lesson::Schematic figure{{circuit.instances[instance].path}};
    const schematic::Schematic whole = schematic::draw(circuit, schematic::sheetOf(circuit, instance));
    if (!schematic::marksOf(whole, circuit, workbench.selection()).empty())
        figure.marks.push_back({workbench.selection()});
    return figure;
}

Lesson::Step momentInSight(const Workbench& workbench, const Project& project) {
    const Design& design = *workbench.design();
    if (!workbench.view() || !project.isRunning())
        throw Error(QObject::tr("A step needs a design that runs.").toStdString());
    const Choices& choices = project.choices();
    const bool isOnOtherBoard =
        !project.isOwn() && findBuiltIn(qt(design.name())).boards.value(0) != qt(design.board().id);
    if (isOnOtherBoard || workbench.scrambleSeed() || !choices.parameters.empty())
        throw Error(QObject::tr("A step opens its design as the files have it. It cannot keep another board, changed "
                                "parameters or a random power-on state.")
                        .toStdString());
    const View& view = *workbench.view();
    Lesson::Step step;
    step.design = {design.name()};
    step.folder = project.path();

    step.script = {scriptText(linesOfEvents(view.history.events(), view.now)).toStdString()};
    step.at = view.now;
    if (view.running)
        step.speed = std::min(view.wantedSpeed, fastestStep);
    return step;
}

} // namespace

Lesson::Step viewAsStep(const Workbench& workbench, const Project& project, const LessonPlayer& player,
                        const QMainWindow& window) {
    Lesson::Step step = momentInSight(workbench, project);
    const Design& design = *workbench.design();
    const DocksInSight docks = docksInSight(window);
    step.rows = rowsOfDocks(docks);
    // These come from the open step, because the window has no controls for them.
    const Lesson::Step open = player.stage() ? player.step() : Lesson::Step();
    step.table = open.table;
    step.code = open.code;
    step.picture = open.picture;
    step.outline = open.outline;
    step.zoom = open.zoom;

    if (docks.contains("monitor"))
        step.showsRaster = window.findChild<MonitorPane*>()->showsWholeRaster();
    if (docks.contains("analyzer"))
        takeAnalyzer(*docks.at("analyzer")->findChild<Instrument*>(), step);
    if (docks.contains("schematic"))
        step.schematic = schematicInSight(*docks.at("schematic")->findChild<SchematicView*>(), workbench);
    if (const auto* tabs = docks.contains("code") ? docks.at("code")->findChild<EditorTabs*>() : nullptr)
        step.code = codeInEditor(*tabs, design);
    if (docks.contains("bench"))
        step.bench = benchInSight(*docks.at("bench"));
    if (step.bench && open.bench && open.bench->name.text == step.bench->name.text)
        step.bench->folder = open.bench->folder;
    if (docks.contains("machines")) {
        const int shown = docks.at("machines")->findChild<QTabBar*>()->currentIndex();
        if (shown >= 0)
            step.highlights.push_back({design.stateMachines().at(shown).title});
    }
    return step;
}

} // namespace swordsim
