#include "core/project/build/Builder.h"

#include "core/engine/Timeline.h"
#include "core/project/BoardFile.h"
#include "core/project/BuiltDesign.h"
#include "core/project/Files.h"
#include "core/project/Script.h"
#include "core/project/build/BuildCache.h"
#include "core/project/build/GeneratedCode.h"
#include "core/project/build/RomPicture.h"
#include "core/project/build/Toolchain.h"

#include <QVersionNumber>

#include <future>

namespace swordsim {
namespace {

const QStringList quiet{"-Wno-fatal", "-Wno-lint", "-Wno-style", "--no-timing"};
const QStringList fastVerilog{"-O3", "--x-assign", "fast", "--x-initial", "fast", "--noassert"};
// One class for the whole design, so that its state is one block of memory and the compiler sees all of it.
const QStringList flattened{"--inline-mult", "0", "--output-split", "0"};
// Vectorizing merges loads of bytes that were just stored one by one, which stalls the processor.
const QStringList libraryCode{"-O2", "-fno-tree-vectorize", "-fPIC", "-fvisibility=hidden", "-fno-gnu-unique"};

class Builder {
public:
    explicit Builder(const BuildOptions& options)
        : options_(options), design_(DesignFile::read(options.source)), output_(QDir(options.output).absolutePath()),
          work_(QDir(options.work).absolutePath()), cache_(options.cache) {
        for (const Quoted& source : design_.recipe.sources)
            sources_.append(design_.locate(source));
    }

    void build() {
        const Quoted& boardId = design_.manifest.board;
        const BoardSpec board = blame(boardId.where, [&] { return loadBoard(QString::fromStdString(boardId.text)); });
        prepareFolders();
        const Netlist netlist = elaborate();
        const Harness harness(design_.recipe, netlist, board,
                              readConstraints(design_.locate(design_.recipe.constraints)));
        writeBuildRecord(output_.path(), {netlist.all, harness.bindings()});
        // Before minutes of compiling, and with the path of the user's own file in the message.
        Design({.manifest = design_.manifest, .board = board, .catalog = Catalog(netlist.all)});

        runtime_ = cache_.fetch({toolchain_.identity(), loopSources_, "runtime"}, [&](const QString& path) {
            toolchain_.compile(work_.path(), libraryCode + QStringList{"-c", "Runtime.cpp", "-o", path});
        });
        buildLibrary(harness, built::model, false);
        if (options_.withProbe)
            buildLibrary(harness, built::probe, true);
        if (options_.withPlainLoop)
            buildPlainLoop(harness);
    }

private:
    void prepareFolders() {
        work_.removeRecursively();
        work_.mkpath(".");
        output_.mkpath(".");
        for (const QFileInfo& file : QDir(":/loop").entryInfoList()) {
            loopSources_ += readFile(file.filePath());
            copy(file.filePath(), work_.filePath(file.fileName()));
        }
        copy(QDir(design_.folder).filePath("design.toml"), output_.filePath("design.toml"));
        if (design_.manifest.demo)
            copy(design_.locate(design_.manifest.demo->script), output_.filePath(built::demo));
        roms_ = writeRoms(design_, output_.path());
    }

    static void copy(const QString& from, const QString& to) { writeFile(to, readFile(from, qint64{1} << 30)); }

    Netlist elaborate() const {
        QStringList arguments =
            quiet + sources_ + QStringList{"--top-module", QString::fromStdString(design_.recipe.top.text)};
        for (const auto& [name, value] : options_.parameters)
            arguments.append(QString("-G%1=%2").arg(name.c_str()).arg(value));
        const bool hasJson = QVersionNumber::fromString(toolchain_.verilatorVersion()) >= QVersionNumber(5, 46);
        arguments += hasJson ? QStringList{"--json-only", "--json-only-output", "tree.json", "--json-only-meta-output",
                                           "meta.json"}
                             : QStringList{"--xml-only", "--xml-output", "tree.xml"};
        toolchain_.verilate(work_.path(), arguments);
        return Netlist::of(hasJson ? readJsonTree(work_.filePath("tree.json"), work_.filePath("meta.json"))
                                   : readXmlTree(work_.filePath("tree.xml")),
                           design_.recipe.top.text, design_.recipe.clockPort.text);
    }

    /// Returns what the compiler's output depends on.
    QByteArrayList generate(const QString& name, const QByteArray& harness, const QStringList& arguments) const {
        writeFile(work_.filePath("harness.sv"), harness);
        toolchain_.verilate(work_.path(), quiet + fastVerilog + arguments + sources_ +
                                              QStringList{"harness.sv", "--top-module", "swordsim_harness", "--cc",
                                                          "--prefix", "Vmodel", "--Mdir", name});
        GeneratedCode code(work_.filePath(name));
        code.writeHeaders(options_.publicEvalOnly ? QString() : toolchain_.verilatorVersion());
        return {toolchain_.identity(), loopSources_, code.contents(), libraryCode.join(' ').toUtf8()};
    }

    void buildLibrary(const Harness& harness, const QString& file, bool withWires) {
        const QString name = QFileInfo(file).baseName();
        writeFile(work_.filePath(name + ".vlt"), harness.publicSignals(withWires));
        QByteArrayList ingredients = generate(name, harness.source(options_.parameters, Harness::Outputs::Packed),
                                              flattened + QStringList{name + ".vlt"});
        const auto compile = [&](const QString& library, const QStringList& profiling) {
            toolchain_.compile(work_.path(),
                               libraryCode + profiling +
                                   QStringList{"-w", "-isystem", name, "-c", "SteppingLoop.cpp", "-o", name + ".o"});
            toolchain_.compile(work_.path(),
                               profiling + QStringList{"-shared", "-s", "-Wl,--version-script=exports.map", name + ".o",
                                                       runtime_, "-o", library});
        };

        const bool trains = options_.trained && design_.manifest.demo && !withWires;
        if (trains)
            ingredients += {roms_, readFile(output_.filePath(built::demo)),
                            QByteArray::number(design_.manifest.demo->midGame.count())};
        copy(cache_.fetch(ingredients,
                          [&](const QString& library) {
                              if (trains) {
                                  compile(output_.filePath("training.so"), {"-fprofile-generate"});
                                  playDemo("training.so");
                                  output_.remove("training.so");
                              }
                              compile(library, trains ? QStringList{"-fprofile-use", "-fprofile-partial-training"}
                                                      : QStringList{});
                          }),
             output_.filePath(file));

        if (trains)
            copy(cache_.fetch(ingredients << "thumbnail",
                              [&](const QString& path) {
                                  OutputFile thumbnail(path);
                                  writePng(thumbnail, picture_.isNull() ? playDemo(file) : picture_);
                              }),
                 output_.filePath(built::thumbnail));
    }

    /// Returns the last picture. The profile is written when the library is unloaded, which its thread-local data
    /// prevents for as long as the thread lives.
    QImage playDemo(const QString& library) {
        const DesignPtr design = loadDesign(output_.path(), library);
        std::async(std::launch::async, [&] {
            Timeline timeline(design);
            timeline.restart(readScript(design_.locate(design_.manifest.demo->script), *design).events);
            timeline.runUntil(design_.manifest.demo->midGame + std::chrono::seconds(2));
            const std::shared_ptr<const Frame>& frame = timeline.simulation().monitor().frame();
            if (!frame)
                throw Error(design_.manifest.demo->script.where, "the demo shows no picture to make a thumbnail of");
            picture_ = asImage(*frame).scaledToWidth(320, Qt::SmoothTransformation).copy();
        }).get();
        return picture_;
    }

    void buildPlainLoop(const Harness& harness) const {
        const QByteArrayList ingredients =
            generate("plain", harness.source(options_.parameters, Harness::Outputs::Separate), {});
        const QString program = output_.filePath(built::plainLoop);
        copy(cache_.fetch(ingredients,
                          [&](const QString& path) {
                              toolchain_.compile(work_.path(), {"-O2", "-w", "-s", "-isystem", "plain", "PlainLoop.cpp",
                                                                runtime_, "-o", path});
                          }),
             program);
        QFile::setPermissions(program,
                              QFile::permissions(program) | QFile::ExeOwner | QFile::ExeGroup | QFile::ExeOther);
    }

    const BuildOptions& options_;
    DesignFile design_;
    QDir output_;
    QDir work_;
    BuildCache cache_;
    Toolchain toolchain_;
    QStringList sources_;
    QByteArray loopSources_;
    QByteArray roms_;
    QString runtime_;
    QImage picture_;
};

} // namespace

void buildDesign(const BuildOptions& options) {
    Builder(options).build();
}

} // namespace swordsim
