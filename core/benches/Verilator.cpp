// Compiles a bench with Verilator's --timing, which reads nearly all of SystemVerilog but has only 0 and 1.

#include "core/benches/BenchProgram.h"
#include "core/benches/SystemTasks.h"
#include "core/files/Files.h"
#include "core/project/Open.h"
#include "core/toolchain/BuildCache.h"

#include <future>

namespace swordsim {
namespace {

// Before 5.022, Verilator's rewriting of bit logic gives wrong results.
const QStringList benchVerilog{"--cc",
                               "--timing",
                               "--assert",
                               "--prefix",
                               "Vbench",
                               "--Mdir",
                               "model",
                               "--x-assign",
                               "0",
                               "--x-initial",
                               "0",
                               "-fno-const-bit-op-tree",
                               "-Wno-fatal",
                               "-Wno-BLKANDNBLK",
                               "-Wno-ZERODLY",
                               "--unroll-count",
                               "256",
                               "--output-split",
                               "0"};
const QStringList benchCode{"-O1",
                            "-w",
                            "-fcoroutines",
                            "-include",
                            "Print.h",
                            "-DVL_PRINTF=printWithTime",
                            "-DVL_USER_FINISH",
                            "-DVL_USER_STOP_MAYBE",
                            "-DVL_TIME_CONTEXT"};

QByteArray sourceForVerilator(const StagedBench& bench) {
    const QByteArray step = QByteArray::fromStdString(bench.timing.stepText());
    const std::string text = bench.timing.firstTimescale + rewriteSystemTasks(bench.text, Simulator::Verilator);
    return "`timescale " + step + "/" + step + "\npackage " + QByteArray::fromStdString(std::string(runnerName)) +
           ";\n" + readFile(":/benches/file_name.svh") + "endpackage\n" + QByteArray::fromStdString(text);
}

} // namespace

BenchProgram compileWithVerilator(const StagedBench& bench, const Toolchain& toolchain, Problems& problems,
                                  const std::function<void()>& onCompiling) {
    const QDir& work = bench.work;
    const QByteArray source = sourceForVerilator(bench);
    writeFile(work.filePath("bench.sv"), source);
    const bool isTraced = bench.largestWaves > 0;
    const QByteArray step = QByteArray::fromStdString(bench.timing.stepText());
    QStringList arguments =
        benchVerilog + QStringList{"--timescale-override", "/" + step, "--top-module", bench.top.c_str(), "bench.sv"};
    if (isTraced)
        arguments += {"--trace", "--trace-underscore", "--trace-max-array", "256"};
    for (const auto& [name, value] : bench.parameters)
        arguments.append(QString::fromStdString("-G" + name + "=" + value.verilog()));
    toolchain.verilate(work.path(), arguments, problems);
    onCompiling();

    QByteArray units;
    for (const QString& unit : QDir(work.filePath("model")).entryList({"Vbench*.cpp"}))
        units += "#include \"" + unit.toUtf8() + "\"\n";
    writeFile(work.filePath("model/Bench.h"), units);
    for (const QString file : {"Main.cpp", "Print.h", "Runtime.cpp"})
        writeFile(work.filePath(file), readFile(":/benches/" + file));

    const BuildCache cache(modelCache());
    const QByteArrayList ofRuntime{toolchain.identity(), benchCode.join(' ').toUtf8(),
                                   readFile(":/benches/Runtime.cpp"), readFile(":/benches/Print.h")};
    const QByteArrayList ofBench{source, arguments.join('\n').toUtf8(), readFile(":/benches/Main.cpp")};
    const QString program = cache.fetch(ofRuntime + ofBench, [&](const QString& path) {
        std::future<QString> runtime = std::async(std::launch::async, [&] {
            return cache.fetch(ofRuntime, [&](const QString& object) {
                toolchain.compile(work.path(), benchCode + QStringList{"-c", "Runtime.cpp", "-o", object});
            });
        });
        const QString tracing = isTraced ? "-DVM_TRACE=1" : "-DVM_TRACE=0";
        toolchain.compile(work.path(), benchCode + QStringList{tracing, "-isystem", "model", "-c", "Main.cpp"});
        toolchain.compile(work.path(), {"-s", "Main.o", runtime.get(), "-o", path});
    });
    return {Simulator::Verilator,
            program,
            {QString::number(bench.timing.stepsIn(bench.limit)), StagedBench::wavesPath,
             QString::number(bench.largestWaves)}};
}

} // namespace swordsim
