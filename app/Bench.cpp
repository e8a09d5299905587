#include "app/Commands.h"
#include "app/DesignArgument.h"
#include "core/engine/Replay.h"
#include "core/engine/Timeline.h"
#include "core/files/Script.h"
#include "core/project/Builder.h"
#include "core/project/BuiltDesign.h"
#include "core/project/BuiltIn.h"
#include "core/project/PlainLoopProcess.h"
#include "ui/bench/WindowBench.h"

#include <QDir>
#include <QJsonArray>
#include <QTemporaryDir>

namespace swordsim {
namespace {

using namespace std::chrono_literals;

constexpr int rounds = 5;
constexpr SimTime picture = 16800us;

template <typename Work>
double timed(const Work& work) {
    const auto start = std::chrono::steady_clock::now();
    work();
    return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
}

double median(std::vector<double> values) {
    std::ranges::sort(values);
    return values[values.size() / 2];
}

/// Runs to mid-game beside the plain loop. True if both give the same pins on every edge.
bool pinsMatchUpTo(SimTime time, const DesignPtr& design, const BenchPlay& play, PlainLoopProcess& plain) {
    Simulation simulation(design, play.events);
    simulation.setChannels({"@inputs"});
    simulation.startHashingPins();
    simulation.runUntil(time);
    const auto report = plain.follow(simulation.recorder().trace("@inputs"), PlainLoopProcess::Mode::Hashed);
    return report.hash == simulation.takePinHash();
}

/// The product's path, the same without history, and the plain loop take turns over the same stretches of the game.
void measureSpeed(const QString& folder, const DesignPtr& design, const BenchPlay& play, Timeline& timeline,
                  QJsonObject& figures) {
    std::vector<std::string> channels = defaultSources(design->board());
    channels.emplace_back("@inputs");
    timeline.setChannels(channels);
    timeline.restart(play.events);
    const SimTime start = std::max<SimTime>(play.midGame, 20ms);
    timeline.runUntil(start);
    const Recorder& recorder = timeline.simulation().recorder();
    PlainLoopProcess plain(folder, design->clock());
    const double plainSeconds = timed([&] { figures["pins_match"] = pinsMatchUpTo(start, design, play, plain); });
    // The plain loop sets the length of a round, which has whole pictures and takes it about a second.
    const auto pictures = std::clamp<std::int64_t>(fromSeconds(seconds(start) / plainSeconds) / picture, 1, 60);
    const SimTime roundLength = pictures * picture;

    Simulation withoutHistory(design, play.events, timeline.simulation().save());
    for (const auto& channel : recorder.traces())
        channels.push_back(channel.first);
    withoutHistory.setChannels(channels);

    const std::size_t bytesBefore = timeline.history().bytes();
    std::vector<double> speeds, plainSpeeds, ratios, historyCosts;
    for (int round = 0; round < rounds; ++round) {
        double spent = 0;
        double spentWithout = 0;
        for (const SimTime end = timeline.now() + roundLength; timeline.now() < end;) {
            const SimTime next = std::min<SimTime>(end, timeline.now() + 10ms);
            spent += timed([&] { timeline.runUntil(next); });
            spentWithout += timed([&] { withoutHistory.runUntil(next); });
        }
        speeds.push_back(seconds(roundLength) / spent);
        plainSpeeds.push_back(seconds(roundLength) /
                              plain.follow(recorder.trace("@inputs"), PlainLoopProcess::Mode::Timed).seconds);
        ratios.push_back(speeds.back() / plainSpeeds.back());
        historyCosts.push_back(spent / spentWithout - 1);
    }
    const auto bytes = static_cast<double>(timeline.history().bytes() - bytesBefore);
    figures["speed"] = std::ranges::max(speeds);
    figures["plain_speed"] = std::ranges::max(plainSpeeds);
    figures["ratio"] = median(ratios);
    figures["history_cost_percent"] = 100 * median(historyCosts);
    figures["history_mb_per_5_min"] = bytes / 1e6 * seconds(5min) / seconds(rounds * roundLength);
}

/// Both at their worst: at moments as far past a saved state as can be.
void measureTimeTravel(const DesignPtr& design, Timeline& timeline, QJsonObject& figures) {
    const std::vector<Signal>& all = design->catalog().all();
    const auto wire = std::ranges::find_if(all, [](const Signal& signal) {
        return signal.kind == Signal::Kind::Wire && signal.aliasOf.empty() && signal.type->width > 1 &&
               signal.type->width <= 64 && signal.path.find('.') != std::string::npos;
    });
    const History history = timeline.history();
    std::vector<double> jumps, signalTimes;
    for (int round = 1; round <= rounds; ++round) {
        const SimTime justBeforeSave =
            history.snapshotBefore(history.end() - round * (history.end() - history.begin()) / 20).time - 1us;
        timeline.seek(history.begin());
        jumps.push_back(timed([&] { timeline.seek(justBeforeSave + History::pictureLead); }));
        if (wire != all.end())
            signalTimes.push_back(timed([&] {
                replay(design, history, {wire->path}, justBeforeSave, justBeforeSave + 17ms,
                       [](const auto&) { return true; });
            }));
    }
    figures["jump_ms"] = 1000 * median(jumps);
    if (!signalTimes.empty())
        figures["new_signal_ms"] = 1000 * median(signalTimes);
}

/// A user's design is built as it is for the window, and perhaps with the plain loop beside it.
QString buildForBench(const QString& path, const QTemporaryDir& scratch, bool withPlainLoop) {
    Findings findings;
    buildDesign({.request = {path},
                 .output = scratch.filePath("design"),
                 .work = scratch.filePath("work"),
                 .cache = modelCache(),
                 .withPlainLoop = withPlainLoop},
                findings);
    return scratch.filePath("design");
}

/// The script of the command line, or else the design's demo.
BenchPlay playOf(const QString& folder, const Design& design, const QCommandLineParser& parser) {
    BenchPlay play;
    const std::optional<Manifest::Demo>& demo = design.manifest().demo;
    if (parser.isSet("script"))
        play.events = readScript(parser.value("script"), design).events;
    else if (demo)
        play = {readScript(QDir(folder).filePath(built::demo), design).events, demo->midGame};
    if (parser.isSet("from"))
        play.midGame = timeOfOption(parser, "from");
    return play;
}

QJsonObject measure(const QString& name, const QCommandLineParser& parser, SimTime lengthInWindow) {
    const QTemporaryDir scratch;
    const bool window = parser.isSet("window");
    const QString folder = namesBuiltIn(name) ? findBuiltIn(name).folder : buildForBench(name, scratch, !window);
    const DesignPtr design = loadDesign(folder);
    const BenchPlay play = playOf(folder, *design, parser);
    if (window)
        return measureWindow(folder, play, lengthInWindow);
    Timeline timeline(design);
    QJsonObject figures;
    measureSpeed(folder, design, play, timeline, figures);
    measureTimeTravel(design, timeline, figures);
    return figures;
}

/// One line of a table whose columns are as wide as their names.
QString tableRow(const QString& design, const QStringList& columns, const QJsonObject& figures = {}) {
    QString row = design.leftJustified(16);
    for (const QString& column : columns) {
        const QJsonValue figure = figures[column];
        QString text = figure.isDouble() ? QString::number(figure.toDouble(), 'f', 2) : "-";
        if (figure.isBool())
            text = figure.toBool() ? "yes" : "NO";
        row += "  " + (figures.isEmpty() ? column : text).rightJustified(column.size());
    }
    return row;
}

} // namespace

int benchCommand(const QStringList& arguments) {
    QCommandLineParser parser;
    parser.setApplicationDescription("bench: measure speed beside the plain Verilator loop.");
    parser.addPositionalArgument("bench [DESIGN...]",
                                 "Names from swordsim list, or folders; all built-in designs if none is given.");
    parser.addOptions({{"window", "Measure the window instead."},
                       {"script", "Play this script, and not the design's demo.", "FILE"},
                       {"from", "The moment of mid-game, at which measuring starts.", "T"},
                       {"time", "With --window: how long to play each design.", "T", "5s"}});
    QStringList designs = parseArguments(parser, arguments);
    // This throws for a wrong name, before minutes are spent on the others.
    std::ranges::for_each(designs, namesBuiltIn);
    for (const BuiltIn& design : designs.isEmpty() ? builtInDesigns() : std::vector<BuiltIn>())
        designs.append(design.name);
    const SimTime length = timeOfOption(parser, "time");

    const bool json = parser.isSet("json");
    const bool window = parser.isSet("window");
    const QStringList columns =
        window ? QStringList{"speed",     "pictures_per_s", "click_ms",     "paused_cpu_percent", "memory_halfway_mb",
                             "memory_mb", "switch_ms",      "redraws_per_s"}
               : QStringList{"speed",   "plain_speed",   "ratio",     "history_cost_percent", "history_mb_per_5_min",
                             "jump_ms", "new_signal_ms", "pins_match"};
    if (!json)
        printLine(tableRow("design", columns));
    QJsonArray results;
    for (const QString& name : designs) {
        QJsonObject figures = measure(name, parser, length);
        for (QJsonValueRef figure : figures)
            if (figure.isDouble())
                figure = rounded(figure.toDouble());
        figures["design"] = name;
        results.append(figures);
        if (!json)
            printLine(tableRow(name, columns, figures));
    }
    if (json)
        printJson({{"designs", results}});
    return Done;
}

} // namespace swordsim
