#include "app/Commands.h"
#include "app/PlainLoopProcess.h"
#include "core/engine/Replay.h"
#include "core/engine/Timeline.h"
#include "core/project/BuiltDesign.h"
#include "core/project/BuiltIn.h"
#include "core/project/Script.h"

#include <QDir>
#include <QJsonArray>

namespace swordsim {
namespace {

using namespace std::chrono_literals;

constexpr int rounds = 5;
constexpr SimTime roundLength = 1s;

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

double rounded(double value) {
    return std::round(value * 100) / 100;
}

/// The product's path, the same without history, and the plain loop take turns over the same stretches of the demo.
void measureSpeed(const BuiltIn& builtIn, const DesignPtr& design, Timeline& timeline, QJsonObject& figures) {
    const std::vector<Event> events = readScript(QDir(builtIn.folder).filePath(built::demo), *design).events;
    std::vector<std::string> channels = defaultSources(design->board());
    channels.emplace_back("@inputs");
    timeline.setChannels(channels);
    timeline.restart(events);
    timeline.runUntil(design->manifest().demo->midGame);
    const Recorder& recorder = timeline.simulation().recorder();
    PlainLoopProcess plain(builtIn.folder, design->clock());
    plain.follow(recorder.trace("@inputs"));

    Simulation withoutHistory(design, events, timeline.simulation().save());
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
        plainSpeeds.push_back(seconds(roundLength) / plain.follow(recorder.trace("@inputs")));
        ratios.push_back(speeds.back() / plainSpeeds.back());
        historyCosts.push_back(spent / spentWithout - 1);
    }
    const auto bytes = static_cast<double>(timeline.history().bytes() - bytesBefore);
    figures["speed"] = rounded(std::ranges::max(speeds));
    figures["plain_speed"] = rounded(std::ranges::max(plainSpeeds));
    figures["ratio"] = rounded(median(ratios));
    figures["history_cost_percent"] = rounded(100 * median(historyCosts));
    figures["history_mb_per_5_min"] = rounded(bytes / 1e6 * seconds(5min) / seconds(rounds * roundLength));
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
        const SimTime justBeforeSave = history.snapshotBefore(history.end() - round * roundLength / 2).time - 1us;
        jumps.push_back(timed([&] { timeline.seek(justBeforeSave + History::pictureLead); }));
        if (wire != all.end())
            signalTimes.push_back(timed([&] {
                replay(design, history, {wire->path}, justBeforeSave, justBeforeSave + 17ms,
                       [](const auto&) { return true; });
            }));
    }
    figures["jump_ms"] = rounded(1000 * median(jumps));
    if (!signalTimes.empty())
        figures["new_signal_ms"] = rounded(1000 * median(signalTimes));
}

QString lineOf(const QJsonObject& figures) {
    const auto figure = [&](const char* name) { return figures[name].toDouble(); };
    return figures["design"].toString().leftJustified(16) +
           QString::asprintf(" %6.2fx %6.2fx %6.2f %8.1f%% %7.1f MB %5.0f ms %8.0f ms", figure("speed"),
                             figure("plain_speed"), figure("ratio"), figure("history_cost_percent"),
                             figure("history_mb_per_5_min"), figure("jump_ms"), figure("new_signal_ms"));
}

} // namespace

int benchCommand(const QStringList& arguments) {
    QCommandLineParser parser;
    parser.setApplicationDescription("bench: measure speed beside the plain Verilator loop.");
    parser.addPositionalArgument("bench [DESIGN...]", "Names from swordsim list; all if none is given.");
    std::vector<BuiltIn> designs;
    for (const QString& name : parseArguments(parser, arguments))
        designs.push_back(usage([&] { return findBuiltIn(name); }));
    if (designs.empty())
        designs = builtInDesigns();

    const bool json = parser.isSet("json");
    if (!json)
        printLine("design             speed   plain  ratio   history  5 minutes     jump  new signal");
    QJsonArray results;
    for (const BuiltIn& builtIn : designs) {
        if (!builtIn.manifest.demo)
            throw Error(builtIn.name.toStdString() + " has no [demo] to measure");
        const DesignPtr design = loadDesign(builtIn.folder);
        Timeline timeline(design);
        QJsonObject figures{{"design", builtIn.name}};
        measureSpeed(builtIn, design, timeline, figures);
        measureTimeTravel(design, timeline, figures);
        results.append(figures);
        if (!json)
            printLine(lineOf(figures));
    }
    if (json)
        printJson({{"designs", results}});
    return Done;
}

} // namespace swordsim
