#include "core/toolchain/ModelCompiler.h"

#include "core/files/Files.h"

#include <future>

namespace swordsim {
namespace {

const QStringList fastVerilog{"-O3", "--x-assign", "fast", "--x-initial", "fast", "--noassert"};
// One class for the whole design, so that its state is one block of memory and the compiler sees all of it.
const QStringList oneClass{"--inline-mult", "0", "--output-split", "0"};
// Vectorizing merges loads of bytes that were just stored one by one, which stalls the processor.
const QStringList libraryCode{"-O2", "-fno-tree-vectorize", "-fPIC", "-fvisibility=hidden", "-fno-gnu-unique"};
// A function with a huge variable of its own would overflow the stack of the thread that runs it.
const QStringList stackGuard{"-Wno-invalid-offsetof", "-Wsystem-headers", "-Werror=stack-usage=2000000"};
// On one huge function, these passes take minutes and gigabytes.
const QStringList largeCode{"-DSWORDSIM_IS_LARGE", "-O1",      "-fno-tree-pta", "-fno-tree-fre",
                            "-fno-tree-dse",       "-fno-dse", "-fno-tree-sra", "-fno-tree-dominator-opts"};
constexpr qsizetype largeSize = 700'000;
constexpr qsizetype largestSize = 8'000'000;

} // namespace

ModelCompiler::ModelCompiler(const Toolchain& toolchain, const QDir& work, const QString& cache, Problems& problems)
    : toolchain_(toolchain), work_(work), cache_(cache), problems_(problems) {
    for (const QFileInfo& file : QDir(":/loop").entryInfoList()) {
        const QByteArray source = readFile(file.filePath());
        loopSources_ += source;
        writeFile(work_.filePath(file.fileName()), source);
    }
}

QStringList ModelCompiler::verilatorOptions() {
    // The variables that BLKANDNBLK is about have been mended; see Repairs.cpp.
    return {"-Wno-fatal",  "-Wno-BLKANDNBLK", "-Wwarn-UNDRIVEN",      "--no-timing",
            "--timescale", "1ns/1ps",         "--timescale-override", "/1ps",
            "design.sv"};
}

GeneratedCode ModelCompiler::generate(const QString& name, const QByteArray& harness,
                                      const QByteArray& publicSignals) const {
    writeFile(work_.filePath("harness.sv"), harness);
    writeFile(work_.filePath("public.vlt"), publicSignals);
    const QStringList arguments = (publicSignals.isEmpty() ? QStringList() : oneClass + QStringList{"public.vlt"}) +
                                  verilatorOptions() + fastVerilog +
                                  QStringList{"-f",   optionsFile, "harness.sv", "--top-module", "swordsim_harness",
                                              "--cc", "--prefix",  "Vmodel",     "--Mdir",       name};
    const auto before = static_cast<std::ptrdiff_t>(problems_.size());
    try {
        toolchain_.verilate(work_.path(), arguments, problems_);
    } catch (const Error&) {
        // Silencing this one would keep only the loop's last write. Unrolling is exact, but too slow to ask for always.
        if (std::ranges::count(problems_, "BLKLOOPINIT", &Problem::code) == 0)
            throw;
        problems_.erase(problems_.begin() + before, problems_.end());
        writeFile(work_.filePath(optionsFile), "--unroll-count 4096 --unroll-stmts 2000000\n");
        toolchain_.verilate(work_.path(), arguments, problems_);
    }
    return GeneratedCode(work_.filePath(name));
}

QString ModelCompiler::runtime() const {
    const QByteArrayList ingredients{toolchain_.identity(), readFile(":/loop/Runtime.h"),
                                     readFile(":/loop/Runtime.cpp"), libraryCode.join(' ').toUtf8()};
    return cache_.fetch(ingredients, [&](const QString& path) {
        toolchain_.compile(work_.path(), libraryCode + QStringList{"-c", "Runtime.cpp", "-o", path});
    });
}

QByteArrayList ModelCompiler::ingredientsOf(const GeneratedCode& code) const {
    return {toolchain_.identity(), loopSources_, code.contents(), readFile(work_.filePath(clocksFile)),
            (libraryCode + largeCode).join(' ').toUtf8()};
}

QString ModelCompiler::library(GeneratedCode code, bool callsDirectly, const std::optional<Training>& training) const {
    if (code.size() > largestSize)
        throw Error(QString("the design is too large: Verilator makes %1 MB of C++ of it, and the limit is %2 MB. Most "
                            "of that is for '%3'")
                        .arg(code.size() / 1'000'000)
                        .arg(largestSize / 1'000'000)
                        .arg(code.largestInstance())
                        .toStdString());
    code.prepareForLoop(callsDirectly ? toolchain_.verilatorVersion() : QString());
    const auto compile = [&](const QString& path, const QStringList& profiling) {
        auto runtimeObject = std::async(std::launch::async, [this] { return runtime(); });
        toolchain_.compile(
            work_.path(), libraryCode + (code.size() > largeSize ? largeCode : QStringList()) + profiling + stackGuard +
                              QStringList{"-isystem", code.name(), "-c", "SteppingLoop.cpp", "-o", "loop.o"});
        toolchain_.compile(work_.path(), profiling + QStringList{"-shared", "-s", "-Wl,--version-script=exports.map",
                                                                 "loop.o", runtimeObject.get(), "-o", path});
    };
    return cache_.fetch(ingredientsOf(code) << (training ? training->ingredients : ""), [&](const QString& path) {
        if (training) {
            compile(work_.filePath("training.so"), {"-fprofile-generate"});
            training->run(work_.filePath("training.so"));
        }
        compile(path, training ? QStringList{"-fprofile-use", "-fprofile-partial-training"} : QStringList());
    });
}

QString ModelCompiler::plainLoop(GeneratedCode code) const {
    code.prepareForLoop({});
    return cache_.fetch(ingredientsOf(code), [&](const QString& path) {
        toolchain_.compile(work_.path(),
                           {"-O2", "-w", "-s", "-isystem", code.name(), "PlainLoop.cpp", runtime(), "-o", path});
    });
}

} // namespace swordsim
