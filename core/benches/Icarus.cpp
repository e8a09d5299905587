// Compiles a bench with Icarus Verilog, which has X and Z and starts at once.

#include "core/base/Translated.h"
#include "core/benches/BenchProgram.h"
#include "core/benches/IcarusArrays.h"
#include "core/benches/SystemTasks.h"
#include "core/files/Files.h"
#include "core/toolchain/ChildProcess.h"
#include "core/verilog/Rewriter.h"

#include <QRegularExpression>

namespace swordsim {
namespace {

constexpr ProcessLimits icarusLimits{.processorTime = std::chrono::seconds(60),
                                     .wallTime = std::chrono::seconds(180),
                                     .memory = std::uint64_t{2} << 30,
                                     .fileSize = std::uint64_t{512} << 20,
                                     .output = 8 << 20};

/// In Verilog, `reg a = 0;` is an `initial` that wakes the blocks which wait for `a`. In SystemVerilog it comes before
/// them, and their outputs stay X. This keeps Verilog's rule for its files when Icarus reads all as SystemVerilog.
std::string withInitialBlocks(const StagedBench& bench) {
    const verilog::Code code(bench.text);
    verilog::Rewriter rewriter(code);
    for (const verilog::Module& module : verilog::scanModules(code)) {
        if (!bench.plainFiles.contains(std::string(code[module.extent.begin].file)))
            continue;
        for (const verilog::Declaration& declaration : module.declarations) {
            if (!declaration.type || !verilog::isAmong(code[*declaration.type].text, {"reg", "integer"}))
                continue;
            const std::size_t end = code.find(declaration.inHeader ? module.extent.begin : declaration.begin, {";"});
            for (const verilog::Declaration::Item& item : declaration.items) {
                if (item.value.empty())
                    continue;
                rewriter.insertAfter(end, "initial " + code.joined(item.name, item.value.end) + ";");
                rewriter.remove({item.value.begin - 1, item.value.end});
            }
        }
    }
    return rewriter.result();
}

QByteArray runnerSource(const StagedBench& bench, Simulator simulator, const QStringList& arrayWords) {
    QString recording;
    if (bench.largestWaves > 0) {
        recording = QString("$dumpfile(\"%1\"); $dumplimit(%2); $dumpvars(0, %3);\n")
                        .arg(StagedBench::wavesPath, QString::number(bench.largestWaves), bench.top.c_str());
        for (const QString& word : arrayWords)
            recording += "$dumpvars(0, " + word + ");\n";
    }
    const char* fileName = simulator == Simulator::IcarusVerilog ? ":/benches/file_name.vh" : ":/benches/file_name.svh";
    return readFile(":/benches/runner.v.in")
        .replace("@STEP@", QByteArray::fromStdString(bench.timing.stepText()))
        .replace("@LIMIT@", QByteArray::number(static_cast<qint64>(bench.timing.stepsIn(bench.limit))))
        .replace("@FILE_NAME@", readFile(fileName))
        .replace("@RECORDING@", recording.toUtf8());
}

Problem::Severity severityOfIcarus(const QString& word) {
    // What Icarus is sorry about and still compiles does not change a result.
    if (word == "sorry")
        return Problem::Severity::Hint;
    return word == "warning" ? Problem::Severity::Warning : Problem::Severity::Error;
}

Problems parseIcarusMessages(const QByteArray& text) {
    static const QRegularExpression message(R"(^(?:(\S*?):(\d+): +)?(?:(error|warning|sorry): )?(.*))");
    Problems problems;
    for (const QString& line : QString::fromUtf8(text).split('\n', Qt::SkipEmptyParts)) {
        const QRegularExpressionMatch match = message.match(line);
        const QString said = match.captured(4);
        if (said.startsWith(": ") && !problems.empty()) {
            problems.back().text += said.mid(1).toStdString();
            continue;
        }
        const Problem::Severity severity = severityOfIcarus(match.captured(3));
        if (match.hasCaptured(2))
            problems.push_back(
                {severity, {match.captured(1).toStdString(), match.captured(2).toInt()}, said.toStdString()});
    }
    return problems;
}

class IcarusCompiler {
public:
    IcarusCompiler(const StagedBench& bench, Simulator simulator, const std::stop_token& stop)
        : bench_(bench), simulator_(simulator), stop_(stop) {}

    std::optional<BenchProgram> compile(Problems& said) const {
        const std::string text = simulator_ == Simulator::IcarusVerilog ? bench_.text : withInitialBlocks(bench_);
        const std::string source = bench_.timing.firstTimescale + rewriteSystemTasks(text, simulator_);
        writeFile(bench_.work.filePath("bench.v"), QByteArray::fromStdString(source));
        QString compiled = bench_.work.filePath("bench.vvp");
        if (!run(compiled, {}, said))
            return std::nullopt;
        if (bench_.largestWaves > 0) {
            const QStringList words = arrayWordsIn(readFile(compiled, icarusLimits.fileSize), text);
            const QString withWords = bench_.work.filePath("words.vvp");
            if (Problems again; !words.isEmpty() && run(withWords, words, again))
                compiled = withWords;
        }
        // These have $stop never wait for a command, and every line printed at once.
        return BenchProgram{simulator_, "vvp", {"-n", "-i", compiled}};
    }

private:
    bool run(const QString& output, const QStringList& arrayWords, Problems& said) const {
        writeFile(bench_.work.filePath("runner.v"), runnerSource(bench_, simulator_, arrayWords));
        const QString runner = QString::fromStdString(std::string(runnerName));
        QStringList arguments{simulator_ == Simulator::IcarusVerilog ? "-g2005" : "-g2012",
                              "-gspecify",
                              "-Wimplicit",
                              "-Wportbind",
                              "-Wselect-range",
                              "-s",
                              runner,
                              "-s",
                              bench_.top.c_str(),
                              "-o",
                              QFileInfo(output).fileName()};
        for (const auto& [name, value] : bench_.parameters)
            arguments.append(QString::fromStdString("-P" + bench_.top + "." + name + "=" + value.verilog()));

        ChildProcess process(icarusLimits);
        process.setWorkingDirectory(bench_.work.path());
        process.start("iverilog", arguments + QStringList{"bench.v", "runner.v"});
        const ChildProcess::Outcome outcome = process.finish(stop_);
        using End = ChildProcess::Outcome::End;
        if (outcome.end == End::NotStarted)
            throw Error(translated("cannot start iverilog; test benches need Icarus Verilog. On Debian or Ubuntu: sudo "
                                   "apt install iverilog"));
        if (outcome.end == End::Stopped)
            throw Error(translated("the run was cancelled"));
        if (outcome.end == End::OutOfTime)
            throw Error(translated("Icarus Verilog could not compile the bench within its limit of one minute"));
        said = parseIcarusMessages(outcome.errors);
        for (const Problem& problem : said)
            if (problem.where.file.empty() && problem.text.starts_with("parameter "))
                throw Error(problem.text);
        return outcome.succeeded();
    }

    const StagedBench& bench_;
    Simulator simulator_;
    const std::stop_token& stop_;
};

} // namespace

std::optional<BenchProgram> compileWithIcarus(const StagedBench& bench, const std::stop_token& stop,
                                              Problems& problems) {
    std::optional<BenchProgram> program;
    if (bench.isPlainVerilog)
        program = IcarusCompiler(bench, Simulator::IcarusVerilog, stop).compile(problems);
    if (!program)
        program = IcarusCompiler(bench, Simulator::IcarusSystemVerilog, stop).compile(problems);
    return program;
}

} // namespace swordsim
