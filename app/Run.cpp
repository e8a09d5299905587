#include "app/Commands.h"
#include "app/DesignArgument.h"
#include "app/Report.h"
#include "app/RunOutputs.h"
#include "core/engine/Autoplayer.h"
#include "core/files/Script.h"
#include "core/teaching/Claims.h"

#include <QFileInfo>

#include <iostream>

namespace swordsim {
namespace {

struct Request {
    DesignPtr design;
    SimTime time{};
    Script script;
    std::vector<Probe> probes;
    RunOutputs::Paths paths;
    std::optional<Autoplayer> player;
};

/// One file for two purposes would lose what the first put there.
void checkFilesDiffer(const QCommandLineParser& parser) {
    QStringList seen;
    for (const char* option : {"script", "png", "wav", "vcd", "frames", "gif"}) {
        if (!parser.isSet(option))
            continue;
        const QFileInfo file(parser.value(option));
        const QString path = file.exists() ? file.canonicalFilePath() : file.absoluteFilePath();
        if (seen.contains(path))
            throw Error({file.filePath().toStdString()}, "is named by two options");
        seen.append(path);
    }
}

constexpr const char* howLong = "say how long to run, as in --time 2s";

/// A recording, or a script with claims, may leave it out.
std::optional<SimTime> timeOption(const QCommandLineParser& parser) {
    if (!parser.isSet("time") && !parser.isSet("script"))
        throw Error(howLong);
    if (!parser.isSet("time"))
        return {};
    return timeOfOption(parser, "time");
}

Request readRequest(const QCommandLineParser& parser, DesignPtr design, std::optional<SimTime> time) {
    const auto path = [&](const char* option) {
        return parser.isSet(option) ? std::optional(parser.value(option)) : std::nullopt;
    };
    Request request{.design = std::move(design),
                    .paths = {path("png"), path("wav"), path("vcd"), path("frames"), path("gif")}};
    if (parser.isSet("autoplay"))
        request.player.emplace(*request.design);

    if (parser.isSet("script"))
        request.script = readScript(parser.value("script"), *request.design);
    if (!time && !request.script.isRecording && request.script.claims.empty())
        throw Error(howLong);
    request.time = time.value_or(request.script.end);
    if (parser.isSet("gif-from"))
        request.paths.gifFrom = timeOfOption(parser, "gif-from");
    if (parser.isSet("gif-from") && (!request.paths.gif || request.paths.gifFrom >= request.time))
        throw Error("--gif-from needs --gif, and a time before the end of the run");
    if (request.paths.wav && request.time > WavFile::longest)
        throw Error("a WAV file can hold at most 12 hours");
    for (const QString& text : parser.values("probe"))
        request.probes.push_back(withLocation({"--probe"}, [&] { return Probe(text.toStdString(), *request.design); }));
    return request;
}

/// Says on standard error why the claim does not hold, and then gives false.
bool holds(const Claim& claim, const Simulation& simulation) {
    const Claim::Verdict verdict = judge(claim, simulation);
    if (!verdict.holds)
        std::cerr << "swordsim: " << claim.where.text() << ": expected " << claim.subject << " to be " << claim.expected
                  << " at " << exactTime(claim.when) << ", but it is " << verdict.found << '\n';
    return verdict.holds;
}

/// False if a claim failed, or was never checked.
bool simulate(const Request& request, Simulation& simulation, RunOutputs& outputs) {
    std::optional<Autoplayer> player = request.player;
    const auto runTowards = [&](SimTime time) {
        outputs.add(simulation.runPiece(std::min(time, outputs.nextFrameDue(simulation)), outputs.sources()));
        usage([&] { outputs.addFrame(simulation); });
        return true;
    };
    const auto act = [&](const Action& action) { simulation.act(action); };
    const auto runUntil = [&](SimTime time) { runWithPlayer(player, {simulation, runTowards, act}, time); };
    usage([&] { outputs.addFrame(simulation); });
    bool allMet = true;
    for (const Claim& claim : request.script.claims) {
        if (claim.when <= request.time) {
            runUntil(claim.when);
            allMet = holds(claim, simulation) && allMet;
            continue;
        }
        std::cerr << "swordsim: " << claim.where.text() << ": the claim at " << exactTime(claim.when)
                  << " was never checked, because the run ends at " << exactTime(request.time) << '\n';
        allMet = false;
    }
    runUntil(request.time);
    return allMet;
}

} // namespace

int runCommand(const QStringList& arguments) {
    QCommandLineParser parser;
    parser.setApplicationDescription("run: simulate without a window, as fast as possible.");
    parser.addPositionalArgument("run DESIGN",
                                 "A name from swordsim list, a folder, a design.toml, an .xpr or an .xise.");
    parser.addOptions(
        {{"time", "Simulated time: a number and s, ms, us or ns.", "T"},
         {"script", "Input events, or a recording.", "FILE"},
         {"autoplay", "Let the design play by itself, after the script's last event."},
         {"frames", "Write every whole frame into a new folder, as 000000.png and so on.", "FOLDER"},
         {"png", "Write the last whole frame.", "FILE"},
         {"gif", "Write the monitor as an animated picture.", "FILE"},
         {"gif-from", "The moment at which that picture starts.", "T"},
         {"wav", "Write the buzzer's sound.", "FILE"},
         {"vcd", "Write HS, VS, the buzzer and every probe.", "FILE"},
         {"probe", "Report a signal or a memory, by its dotted path below the top. May be repeated.", "NAME"}});
    addDesignOptions(parser);
    parseArguments(parser, arguments);
    // What can be checked without the design comes before the wait for its build.
    const std::optional<SimTime> time = usage([&] { return timeOption(parser); });
    usage([&] { checkFilesDiffer(parser); });
    const DesignPtr design = designOfArguments(parser);
    const Request request = usage([&] { return readRequest(parser, design, time); });
    RunOutputs outputs = usage([&] { return RunOutputs(*request.design, request.paths, request.probes); });

    Simulation simulation(request.design, request.script.events);
    simulation.setPrinter([](SimTime, const std::string& text) { std::cerr << text; });
    simulation.setChannels(outputs.sources());
    const auto start = std::chrono::steady_clock::now();
    const bool allMet = simulate(request, simulation, outputs);
    const std::chrono::duration<double> spent = std::chrono::steady_clock::now() - start;

    const MonitorStatus monitor = simulation.monitor().status(simulation.now());
    const bool locked = monitor.state == MonitorStatus::State::Locked;
    const std::optional<QString> unwritten = usage([&] { return outputs.finish(simulation); });
    const QJsonObject report = reportOf(simulation, seconds(simulation.now()) / spent.count(), request.probes);
    if (parser.isSet("json"))
        printJson(report);
    else
        printLine(reportText(report, monitor));
    if (unwritten)
        throw Error({unwritten->toStdString()}, "was not written, because the monitor shows no whole frame" +
                                                    (locked ? " yet" : ": " + monitorTrouble(monitor).toStdString()));
    return allMet ? Done : Failed;
}

} // namespace swordsim
