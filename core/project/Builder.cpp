#include "core/project/Builder.h"

#include "core/files/Files.h"
#include "core/memory/RomPicture.h"
#include "core/project/BuiltDesign.h"
#include "core/project/Clocks.h"
#include "core/project/DemoPlayer.h"
#include "core/project/MemoryFiles.h"
#include "core/project/Staging.h"
#include "core/toolchain/Messages.h"
#include "core/verilog/Repairs.h"

#include <QRegularExpression>
#include <QVersionNumber>

namespace swordsim {
namespace {

/// What a built design keeps, so that its probe can be built later from the very same text.
const QStringList keptForProbe{"design.sv", "probe.sv", "probe.vlt", ModelCompiler::optionsFile,
                               ModelCompiler::clocksFile};

void copyFile(const QString& from, const QString& to) {
    writeFile(to, readFile(from, qint64{1} << 30));
}

QDir emptied(const QString& path) {
    QDir folder(QDir(path).absolutePath());
    folder.removeRecursively();
    folder.mkpath(".");
    return folder;
}

void compileProbe(const ModelCompiler& compiler, const QDir& work, const BuildOptions& options) {
    const GeneratedCode code =
        compiler.generate("probe", readFile(work.filePath("probe.sv")), readFile(work.filePath("probe.vlt")));
    copyFile(compiler.library(code, !options.publicEvalOnly), QDir(options.output).filePath(built::probe));
}

class Builder {
public:
    Builder(const BuildOptions& options, Findings& findings, SourceMap& sourceMap)
        : options_(options), findings_(findings), sourceMap_(sourceMap), output_(QDir(options.output).absolutePath()),
          work_(emptied(options.work)), survey_(options.request.path, options.request.choices, findings) {}

    const ProjectFiles& files() const { return survey_.files; }

    void build() {
        const Toolchain toolchain(options_.request.stop);
        const ModelCompiler compiler(toolchain, work_, options_.cache, findings_.problems);
        report("Reading the sources", 0.05);
        Staging staging(survey_, sourceMap_, findings_.problems);
        writeFile(work_.filePath("design.sv"), QByteArray::fromStdString(staging.stage(toolchain, work_)));
        writeFile(work_.filePath(ModelCompiler::optionsFile), "\n");

        report("Elaborating", 0.15);
        const std::string top = verilog::repairedName(findings_.top);
        const Elaboration elaboration = elaborate(toolchain, top);
        const Wiring wiring(survey_, elaboration, findings_);
        std::map<std::string, QByteArray> data = romWords(survey_.design, survey_.files);
        data.merge(staging.data);
        addMemoryFiles(data, elaboration, survey_.files, sourceMap_, findings_.problems);

        report("Running Verilator", 0.25);
        Harness harness{top, elaboration, wiring, options_.parameters};
        chooseClocks(harness, compiler, findings_);
        compileModel(compiler, harness, data);
        if (correctPixelClock(harness, output_.path()))
            compileModel(compiler, harness, data);
        if (options_.withPlainLoop) {
            const QString program = output_.filePath(built::plainLoop);
            copyFile(compiler.plainLoop(compiler.generate("plain", harness.source(Harness::Outputs::Separate))),
                     program);
            QFile::setPermissions(program,
                                  QFile::permissions(program) | QFile::ExeOwner | QFile::ExeGroup | QFile::ExeOther);
        }
        if (options_.withProbe)
            return compileProbe(compiler, work_, options_);
        for (const QString& file : keptForProbe)
            copyFile(work_.filePath(file), output_.filePath(file));
    }

private:
    void report(const char* step, double done) const {
        if (options_.request.onProgress)
            options_.request.onProgress(step, done);
    }

    Elaboration elaborate(const Toolchain& toolchain, const std::string& top) const {
        // The name goes on Verilator's command line.
        if (!QString::fromStdString(top).contains(QRegularExpression(R"(\A[A-Za-z_]\w*\z)")))
            throw Error(survey_.design.recipe.top.where,
                        "the top module's name may have only letters, digits and underscores");
        // The data-flow optimizer would take wires out of the tree.
        QStringList arguments =
            ModelCompiler::verilatorOptions() + QStringList{"-fno-dfg", "--top-module", top.c_str()};
        for (const auto& [name, value] : options_.parameters)
            arguments.append(QString("-G%1=%2").arg(name.c_str()).arg(value));
        const bool hasJson = QVersionNumber::fromString(toolchain.verilatorVersion()) >= QVersionNumber(5, 46);
        arguments += hasJson ? QStringList{"--json-only", "--json-only-output", "tree.json", "--json-only-meta-output",
                                           "meta.json"}
                             : QStringList{"--xml-only", "--xml-output", "tree.xml"};
        toolchain.verilate(work_.path(), arguments, findings_.problems);
        return Elaboration::of(hasJson ? readJsonTree(work_.filePath("tree.json"), work_.filePath("meta.json"))
                                       : readXmlTree(work_.filePath("tree.xml")),
                               top);
    }

    void writeOutput(const Harness& harness, const std::map<std::string, QByteArray>& data) {
        const DesignFile& design = survey_.design;
        BuildRecord record{.name = findings_.name,
                           .board = findings_.board,
                           .clockHz = harness.rates.front(),
                           .all = signalsOf(harness),
                           .instances = harness.elaboration.instances};
        for (const auto& [pin, bit] : harness.wiring.onPin)
            record.bindings[pin] = bit.name;
        for (const std::string& pin : harness.wiring.heldLow)
            record.bindings[pin] = "held low";
        for (const auto& [alias, path] : sourceMap_.files)
            record.sourceMap.files[alias] =
                path.starts_with('/') ? files().folder().relativeFilePath(path.c_str()).toStdString() : path;
        record.sourceMap.loops = harness.elaboration.loops;
        for (const Problem& problem : findings_.problems)
            if (problem.code == "UNOPTFLAT" && problem.where.line > 0)
                record.sourceMap.circles.push_back(problem.where);
        // Before the long compile, and with the path of the user's own file in the message.
        const Design checked(
            {.manifest = design.manifest, .board = harness.wiring.board, .catalog = Catalog(record.all)});

        output_.mkpath(".");
        output_.remove(built::probe);
        writeBuildRecord(output_.path(), record);
        writeFile(output_.filePath("design.toml"), design.text);
        if (design.manifest.demo)
            writeFile(output_.filePath(built::demo),
                      survey_.files.read(design.locate(design.manifest.demo->script, files())));
        for (const auto& [name, words] : data)
            writeFile(output_.filePath(abi::dataFileName(name).c_str()), words);
        writeFile(work_.filePath(ModelCompiler::clocksFile), harness.clocksHeader());
        writeFile(work_.filePath("probe.sv"), harness.source(Harness::Outputs::Packed));
        writeFile(work_.filePath("probe.vlt"), harness.publicSignals(true));
    }

    void compileModel(const ModelCompiler& compiler, const Harness& harness,
                      const std::map<std::string, QByteArray>& data) {
        const GeneratedCode code =
            compiler.generate("model", harness.source(Harness::Outputs::Packed), harness.publicSignals(false));
        writeOutput(harness, data);

        report("Compiling", 0.4);
        if (options_.trained && survey_.design.manifest.demo)
            compileTrained(compiler, code, data);
        else
            copyFile(compiler.library(code, !options_.publicEvalOnly), output_.filePath(built::model));
    }

    void compileTrained(const ModelCompiler& compiler, const GeneratedCode& code,
                        const std::map<std::string, QByteArray>& data) {
        const Manifest::Demo& demo = *survey_.design.manifest.demo;
        DemoPlayer player(output_, survey_.design.locate(demo.script, files()));
        QByteArray ingredients = readFile(output_.filePath(built::demo)) + QByteArray::number(demo.midGame.count());
        for (const auto& entry : data)
            ingredients += fingerprint(entry.second);
        const QString library =
            compiler.library(code, true, {{ingredients, [&](const QString& training) { player.play(training); }}});
        copyFile(library, output_.filePath(built::model));
        copyFile(compiler.cache().fetch({QFileInfo(library).fileName().toUtf8()},
                                        [&](const QString& path) { player.writeThumbnail(library, path); }),
                 output_.filePath(built::thumbnail));
    }

    const BuildOptions& options_;
    Findings& findings_;
    SourceMap& sourceMap_;
    QDir output_;
    QDir work_;
    Survey survey_;
};

} // namespace

QMap<QString, QByteArray> buildDesign(const BuildOptions& options, Findings& findings) {
    SourceMap sourceMap;
    std::optional<Builder> builder;
    std::optional<Error> failure;
    try {
        builder.emplace(options, findings, sourceMap).build();
    } catch (const Error& error) {
        failure.emplace(sourceMap.explain(error.where()), sourceMap.explain(error.message()));
        findings.problems.push_back({Problem::Severity::Error, error.where(), error.message()});
    }
    for (Problem& problem : findings.problems) {
        problem.where = sourceMap.explain(problem.where);
        problem.text = sourceMap.explain(problem.text);
    }
    // What Verilator has to say of our own models is no help to the user.
    std::erase_if(findings.problems, [](const Problem& it) {
        return it.severity != Problem::Severity::Error && it.where.file.starts_with("our model");
    });
    putInOrder(findings.problems);
    if (builder)
        findings.files = builder->files().fingerprints().keys();
    if (failure)
        throw Error(*failure);
    return builder->files().fingerprints();
}

void buildProbe(const BuildOptions& options) {
    const QDir work = emptied(options.work);
    for (const QString& file : keptForProbe)
        copyFile(QDir(options.output).filePath(file), work.filePath(file));
    const Toolchain toolchain(options.request.stop);
    Problems saidBefore;
    compileProbe(ModelCompiler(toolchain, work, options.cache, saidBefore), work, options);
}

} // namespace swordsim
