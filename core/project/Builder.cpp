#include "core/project/Builder.h"

#include "core/base/PlainName.h"
#include "core/base/Translated.h"
#include "core/circuit/Warnings.h"
#include "core/files/Files.h"
#include "core/memory/RomPicture.h"
#include "core/project/BuiltDesign.h"
#include "core/project/CircuitRecord.h"
#include "core/project/ConstantNames.h"
#include "core/project/DemoPlayer.h"
#include "core/project/Harness.h"
#include "core/project/MemoryFiles.h"
#include "core/project/Signals.h"
#include "core/project/SourceWarnings.h"
#include "core/project/Staging.h"
#include "core/toolchain/Messages.h"
#include "core/toolchain/ModelCompiler.h"
#include "core/verilog/Costs.h"
#include "core/verilog/Repairs.h"

namespace swordsim {
namespace {

void copyFile(const QString& from, const QString& to) {
    writeFile(to, readFile(from, qint64{1} << 30));
}

QDir emptied(const QString& path) {
    QDir folder(QDir(path).absolutePath());
    folder.removeRecursively();
    folder.mkpath(".");
    return folder;
}

class Builder {
public:
    Builder(const BuildOptions& options, Findings& findings, SourceMap& sourceMap)
        : options_(options), findings_(findings), sourceMap_(sourceMap), output_(QDir(options.output).absolutePath()),
          work_(emptied(options.work)),
          survey_(options.request.path, options.request.choices, findings, options.request.reach) {}

    ProjectFiles& files() { return survey_.files; }

    void build() {
        try {
            takeEveryStep();
        } catch (const OverLimit& error) {
            const Quoted cause = verilog::costliestPlace(text_, verilog::repairedName(findings_.top));
            if (cause.text.empty())
                throw Error(cause.where, error.message());
            throw Error(cause.where, translated("%1. The likely cause: %2", error.message(), cause.text));
        }
    }

private:
    void takeEveryStep() {
        const Toolchain toolchain(options_.request.stop);
        const ModelCompiler compiler(toolchain, work_, options_.cache);
        const Elaborator elaborator(toolchain, work_, findings_.problems);
        report(translated("Reading the sources"), 0.05);
        Staging staging(survey_, sourceMap_, findings_.problems);
        text_ = staging.stage(toolchain, work_);
        writeFile(work_.filePath("design.sv"), QByteArray::fromStdString(text_));

        report(translated("Elaborating"), 0.15);
        const std::string top = checkedTop();
        Parameters parameters = options_.parameters;
        parameters.merge(survey_.parameters);
        const Elaboration elaboration = elaborator.ports(top, parameters);
        const Wiring wiring(survey_, elaboration, findings_);
        Harness harness{top, elaboration, wiring, parameters};
        circuit::Circuit circuit = elaborator.circuit(harness.source());
        harness.connect(circuit);
        std::ranges::move(circuit::warningsOf(circuit), std::back_inserter(findings_.problems));
        std::ranges::move(warningsOfSources(text_, circuit, sourceMap_), std::back_inserter(findings_.problems));

        report(translated("Scheduling"), 0.25);
        const schedule::Plan plan = schedule::makePlan(circuit, scheduleOptions(wiring.board));
        listClocks(plan);
        std::map<std::string, QByteArray> data = romWords(survey_.design, survey_.files);
        data.merge(staging.data);
        addMemoryFiles(data, plan, survey_.files, sourceMap_, findings_.problems);
        const DesignSignals shown(plan);
        const schedule::Sources sources = schedule::writeSources(plan, shown.variables);
        writeOutput(wiring, std::move(circuit), plan, shown, data);

        report(translated("Compiling"), 0.4);
        if (options_.trained && survey_.design.manifest.demo)
            compileTrained(compiler, sources, data);
        else
            copyFile(compiler.library(sources), output_.filePath(built::model));
        if (options_.withPlainLoop) {
            const QString program = output_.filePath(built::plainLoop);
            copyFile(compiler.plainLoop(harness.plainSource(plan, options_.observed), Harness::plainWaves(plan)),
                     program);
            QFile::setPermissions(program,
                                  QFile::permissions(program) | QFile::ExeOwner | QFile::ExeGroup | QFile::ExeOther);
        }
    }

    void report(const std::string& step, double done) const {
        if (options_.request.onProgress)
            options_.request.onProgress(QString::fromStdString(step), done);
    }

    /// The name goes on Verilator's command line.
    std::string checkedTop() const {
        std::string top = verilog::repairedName(findings_.top);
        if (!isPlainName(QString::fromStdString(top)))
            throw Error(survey_.design.recipe.top.where,
                        translated("the top module's name may have only letters, digits and underscores"));
        return top;
    }

    static schedule::Options scheduleOptions(const BoardSpec& board) {
        schedule::Options options;
        if (const PartSpec* vga = board.part(PartSpec::Kind::Vga))
            options.syncBit = vga->pin("hs").bit;
        return options;
    }

    /// Of clocks at one rate, such as the board's and a clock manager's copy of it, the first stands for all.
    void listClocks(const schedule::Plan& plan) {
        for (const circuit::Oscillator& oscillator : plan.circuit.oscillators)
            if (!oscillator.name.empty() && !oscillator.onlyLocks &&
                std::ranges::count(findings_.clocks, oscillator.hz, &Findings::ClockRate::hz) == 0)
                findings_.clocks.push_back({oscillator.name.substr(Harness::prefix.size()), oscillator.hz});
    }

    void writeOutput(const Wiring& wiring, circuit::Circuit circuit, const schedule::Plan& plan,
                     const DesignSignals& shown, const std::map<std::string, QByteArray>& data) {
        const DesignFile& design = survey_.design;
        BuildRecord record{.name = findings_.name,
                           .board = findings_.board,
                           .clockHz = plan.circuit.oscillators.front().hz,
                           .all = shown.all,
                           .instances = shown.instances};
        record.wiring = wiring.record;
        for (const auto& [alias, path] : sourceMap_.files)
            record.sourceMap.files[alias] =
                path.starts_with('/') ? files().folder().relativeFilePath(path.c_str()).toStdString() : path;
        // Whoever steps the circuit needs the model's clocks. A design without a clock is given one that drives
        // nothing.
        circuit.oscillators = plan.circuit.oscillators;
        std::erase_if(circuit.oscillators, [&](const auto& it) { return it.level >= std::ssize(circuit.variables); });
        nameConstants(circuit, survey_, sourceMap_);
        const auto named = std::make_shared<circuit::Circuit>(withUsersNames(std::move(circuit), record.sourceMap));
        // Before the long compile, and with the path of the user's own file in the message.
        const Design checked(
            {.manifest = design.manifest, .board = wiring.board, .catalog = Catalog(record.all), .circuit = named});

        output_.mkpath(".");
        writeBuildRecord(output_.path(), record);
        writeFile(output_.filePath(built::circuit), circuitRecord(*named));
        writeFile(output_.filePath("design.toml"), design.text);
        if (design.manifest.demo)
            writeFile(output_.filePath(built::demo),
                      survey_.files.read(design.locate(design.manifest.demo->script, files())));
        for (const auto& [name, words] : data)
            writeFile(output_.filePath(abi::dataFileName(name).c_str()), words);
    }

    void compileTrained(const ModelCompiler& compiler, const schedule::Sources& sources,
                        const std::map<std::string, QByteArray>& data) {
        const Manifest::Demo& demo = *survey_.design.manifest.demo;
        DemoPlayer player(output_, survey_.design.locate(demo.script, files()));
        QByteArray ingredients = readFile(output_.filePath(built::demo)) + QByteArray::number(demo.midGame.count());
        for (const auto& entry : data)
            ingredients += fingerprint(entry.second);
        const QString library =
            compiler.library(sources, {{ingredients, [&](const QString& training) { player.play(training); }}});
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
    std::string text_; ///< The whole design, as Verilator gets it.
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
        if (failure && problem.code == Survey::projectsCode)
            problem.severity = Problem::Severity::Warning;
        problem.where = sourceMap.explain(problem.where);
        // A second place in the text is easier to read without the folder.
        QString text = QString::fromStdString(sourceMap.explain(problem.text));
        if (findings.folder.size() > 1)
            text.replace(' ' + findings.folder + '/', " ");
        problem.text = text.toStdString();
    }
    // What Verilator has to say of our own models is no help to the user.
    std::erase_if(findings.problems, [](const Problem& it) {
        return it.severity != Problem::Severity::Error && it.where.isInVendorModel();
    });
    putInOrder(findings.problems);
    if (builder) {
        findings.files = builder->files().fingerprints().keys();
        findings.outside = builder->files().readOutside();
    }
    if (failure)
        throw Error(*failure);
    return builder->files().fingerprints();
}

} // namespace swordsim
