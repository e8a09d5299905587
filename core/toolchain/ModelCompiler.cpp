#include "core/toolchain/ModelCompiler.h"

#include "core/files/Files.h"
#include "core/toolchain/Elaboration.h"

#include <future>

namespace swordsim {
namespace {

// Before 5.022, Verilator's rewriting of bit logic gives wrong results.
const QStringList fastVerilog{"-O3", "--x-assign", "0", "--x-initial", "0", "-fno-const-bit-op-tree"};
// The schedule has unrolled the loops that are worth it.
const QStringList taskVerilog{"-Wno-fatal",     "-Wno-lint", "-Wno-style",      "-Wno-INFINITELOOP",
                              "--unroll-count", "1",         "--timescale",     "1ns/1ps",
                              "--output-split", "0",         "--max-num-width", "8388608"};
// Vectorizing and merging make one wide load of values that were just stored one by one, which stalls the processor.
const QStringList libraryCode{"-O2",   "-fno-tree-vectorize", "-fno-store-merging",
                              "-fPIC", "-fvisibility=hidden", "-fno-gnu-unique"};
// A function with a huge variable of its own would overflow the stack of the thread that runs it.
const QStringList stackGuard{"-Wno-invalid-offsetof", "-Wsystem-headers", "-Werror=stack-usage=2000000",
                             "-fstack-clash-protection"};
// On the one huge function of a large plain model, these passes take many minutes and gigabytes.
const QStringList largePlainCode{"-O1",      "-fno-tree-pta", "-fno-tree-fre",           "-fno-tree-dse",
                                 "-fno-dse", "-fno-tree-sra", "-fno-tree-dominator-opts"};
constexpr qint64 largePlainSize = 4'000'000;

QByteArray bytesOfText(const std::string& text) {
    return QByteArray::fromStdString(text);
}

} // namespace

ModelCompiler::ModelCompiler(const Toolchain& toolchain, const QDir& work, const QString& cache)
    : toolchain_(toolchain), work_(work), cache_(cache) {
    for (const QFileInfo& file : QDir(":/loop").entryInfoList()) {
        const QByteArray source = readFile(file.filePath());
        loopSources_ += source;
        writeFile(work_.filePath(file.fileName()), source);
    }
    loopSources_ += (fastVerilog + taskVerilog + libraryCode).join(' ').toUtf8();
}

qint64 ModelCompiler::verilate(const QString& folder, const QStringList& arguments) const {
    // What there is to say of the design was said when it was elaborated.
    Problems ignored;
    toolchain_.verilate(work_.path(),
                        fastVerilog + arguments + QStringList{"--cc", "--prefix", "Vmodel", "--Mdir", folder}, ignored);
    QByteArray header;
    qint64 size = 0;
    for (const QFileInfo& file : QDir(work_.filePath(folder)).entryInfoList({"Vmodel*.cpp"})) {
        header += "#include \"" + file.fileName().toUtf8() + "\"\n";
        size += file.size();
    }
    writeFile(work_.filePath(folder + "/Verilated.h"), header);
    return size;
}

QString ModelCompiler::runtime() const {
    const QByteArrayList ingredients{toolchain_.identity(), readFile(":/loop/Runtime.h"),
                                     readFile(":/loop/Runtime.cpp"), libraryCode.join(' ').toUtf8()};
    return cache_.fetch(ingredients, [&](const QString& path) {
        toolchain_.compile(work_.path(), libraryCode + QStringList{"-c", "Runtime.cpp", "-o", path});
    });
}

QString ModelCompiler::library(const schedule::Sources& sources, const std::optional<Training>& training) const {
    const QByteArrayList ingredients{toolchain_.identity(),
                                     loopSources_,
                                     bytesOfText(sources.verilog),
                                     bytesOfText(sources.sizes),
                                     bytesOfText(sources.tasks),
                                     bytesOfText(sources.rounds),
                                     training ? training->ingredients : ""};
    return cache_.fetch(ingredients, [&](const QString& path) {
        auto runtimeObject = std::async(std::launch::async, [this] { return runtime(); }).share();
        writeFile(work_.filePath("logic.sv"), bytesOfText(sources.verilog));
        verilate("model", taskVerilog + QStringList{"logic.sv"});
        writeFile(work_.filePath("model/Sizes.h"), bytesOfText(sources.sizes));
        writeFile(work_.filePath("model/Tasks.h"), bytesOfText(sources.tasks));
        writeFile(work_.filePath("model/Rounds.h"), bytesOfText(sources.rounds));

        const auto compile = [&](const QString& library, const QStringList& profiling) {
            const QStringList unit{"-fwhole-program", "-isystem", "model", "-c", "SteppingLoop.cpp", "-o", "loop.o"};
            toolchain_.compile(work_.path(), libraryCode + profiling + stackGuard + unit);
            const QStringList link{"-shared", "-Wl,--version-script=exports.map", "loop.o", runtimeObject.get(), "-o",
                                   library};
            toolchain_.compile(work_.path(), profiling + link);
        };
        if (training) {
            compile(work_.filePath("training.so"), {"-fprofile-generate"});
            training->run(work_.filePath("training.so"));
        }
        compile(path, training ? QStringList{"-fprofile-use", "-fprofile-partial-training"} : QStringList());
    });
}

QString ModelCompiler::plainLoop(const QByteArray& harness, const QByteArray& waves) const {
    const QByteArray design = readFile(work_.filePath("design.sv"), qint64{1} << 30);
    return cache_.fetch({toolchain_.identity(), loopSources_, design, harness, waves}, [&](const QString& path) {
        writeFile(work_.filePath("plain.sv"), harness);
        // A loop that writes an array with <= must be unrolled. Where it cannot be, the pins will show what is lost.
        const QStringList loops{"--unroll-count", "4096", "--unroll-stmts", "2000000", "-Wno-BLKLOOPINIT"};
        const QStringList arguments =
            Elaborator::options() + QStringList{"plain.sv", "--top-module", "swordsim_harness"};
        qint64 size = 0;
        try {
            size = verilate("plain", arguments);
        } catch (const Error&) {
            size = verilate("plain", loops + arguments);
        }
        writeFile(work_.filePath("plain/Waves.h"), waves);
        const QStringList level = size > largePlainSize ? largePlainCode : QStringList{"-O2"};
        toolchain_.compile(
            work_.path(), level + QStringList{"-w", "-s", "-isystem", "plain", "PlainLoop.cpp", runtime(), "-o", path});
    });
}

} // namespace swordsim
