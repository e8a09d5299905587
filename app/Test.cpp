#include "app/Commands.h"
#include "app/DesignArgument.h"
#include "core/benches/BenchRun.h"
#include "core/capture/Units.h"
#include "core/files/Files.h"
#include "core/files/Text.h"

#include <QJsonArray>

#include <iostream>

namespace swordsim {
namespace {

using Ending = BenchResult::Ending;

void tellOfBench(const std::string& text) {
    std::cerr << "swordsim: " << text << '\n';
}

BenchRequest benchRequestOf(QCommandLineParser& parser, const QStringList& arguments) {
    parser.setApplicationDescription("test: run a test bench, and print what it prints.");
    parser.addPositionalArgument("test DESIGN", "A folder, a zip, a Verilog file, a design.toml, an .xpr or an .xise.");
    parser.addOptions({{"top", "The test bench, if there are several.", "BENCH"},
                       {"time", "Stop at this time unless the bench finishes before, such as 20us.", "T"},
                       {"vcd", "Write the waveforms of every signal.", "FILE"},
                       {"param", "Override a parameter of the test bench. May be repeated.", "NAME=VALUE"}});
    const QStringList paths = parseArguments(parser, arguments);
    if (paths.size() != 1)
        throw UsageError("name one design: a folder, a zip, a Verilog file or a project file");
    usage([&] { return DesignPath::kindOf(paths[0]); });

    BenchRequest request{.path = paths[0],
                         .bench = parser.value("top").toStdString(),
                         .parameters = parametersOfArguments(parser),
                         .recordsWaves = parser.isSet("vcd")};
    if (parser.isSet("time"))
        request.time = timeOfOption(parser, "time");
    request.onSlowCompile = [] { std::cerr << "Compiling with Verilator...\n"; };
    return request;
}

QJsonObject benchJson(const BenchResult& result, const QJsonArray& output) {
    constexpr std::array endings{"not run", "finished", "time reached", "stopped", "aborted"};
    QJsonArray benches;
    for (const ModuleEntry& bench : result.benches)
        benches.append(bench.name.c_str());
    QJsonArray problems;
    for (const Problem& problem : result.problems)
        problems.append(problemJson(problem));
    QJsonArray written;
    for (const QString& name : result.written)
        written.append(QDir(result.scratch).filePath(name));
    const char* simulator = result.simulator == Simulator::Verilator ? "verilator" : "icarus";
    return {{"bench", result.bench.empty() ? QJsonValue() : result.bench.c_str()},
            {"benches", benches},
            {"ok", result.hasPassed()},
            {"simulator", result.ending == Ending::NotRun ? QJsonValue() : simulator},
            {"ending", endings.at(static_cast<int>(result.ending))},
            {"time_s", seconds(result.end)},
            {"errors", result.errors},
            {"output", output},
            {"files", written},
            {"problems", problems}};
}

void tellOfResult(const BenchRequest& request, const BenchResult& result) {
    for (const Problem& problem : result.problems)
        if (problem.severity != Problem::Severity::Repair)
            tellOfBench((problem.severity == Problem::Severity::Warning ? "warning: " : "") +
                        problemText(problem).toStdString());
    if (result.ending == Ending::TimeReached && !request.time)
        tellOfBench(result.bench + " did not call $finish, and was stopped at " + timeText(result.end) +
                    "; --time sets another time");
    if (result.errors > 0)
        tellOfBench(result.bench + " reported " + std::to_string(result.errors) +
                    (result.errors == 1 ? " error" : " errors"));
    if (!result.written.isEmpty())
        tellOfBench("the files that it wrote are in " + result.scratch.toStdString());

    std::string others;
    for (const ModuleEntry& bench : result.benches)
        others += bench.name == result.bench ? "" : (others.empty() ? "" : ", ") + bench.name;
    if (!others.empty() && (request.bench.empty() || result.bench.empty()))
        tellOfBench((result.bench.empty() ? "" : "this was " + result.bench + "; ") + "--top can choose " + others);
}

} // namespace

int testCommand(const QStringList& arguments) {
    QCommandLineParser parser;
    BenchRequest request = benchRequestOf(parser, arguments);
    // A path that cannot be written is refused before the run.
    std::optional<OutputFile> vcd;
    if (request.recordsWaves)
        usage([&] { vcd.emplace(parser.value("vcd")); });

    QJsonArray output;
    const bool isJson = parser.isSet("json");
    request.onProgress = [&](const std::vector<BenchLine>& lines, SimTime) {
        for (const BenchLine& line : lines)
            if (isJson)
                output.append(QJsonObject{{"time_s", seconds(line.when)},
                                          {"text", decodeText(QByteArray::fromStdString(line.text))}});
            else
                std::cout << line.text << '\n';
        std::cout.flush();
    };
    const BenchResult result = runBench(request);
    if (!std::cout)
        throw UsageError("the standard output cannot be written");

    if (vcd && !result.waves.isEmpty()) {
        vcd->write(readFile(result.waves, largestVcd));
        usage([&] { vcd->finish(); });
        if (result.areWavesCut)
            tellOfBench("warning: the waveforms end early, at their limit of " +
                        std::to_string(request.limits.waves >> 20) + " MB");
    }
    if (isJson)
        printJson(benchJson(result, output));
    else
        tellOfResult(request, result);
    return result.hasPassed() ? Done : Failed;
}

} // namespace swordsim
