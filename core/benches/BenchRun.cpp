#include "core/benches/BenchRun.h"

#include "core/base/Translated.h"
#include "core/benches/BenchProcess.h"
#include "core/benches/DataFiles.h"
#include "core/files/Files.h"
#include "core/project/Staging.h"
#include "core/toolchain/BuildCache.h"
#include "core/toolchain/Messages.h"
#include "core/verilog/Modules.h"
#include "core/verilog/Repairs.h"

namespace swordsim {
namespace {

constexpr int scratchFoldersKept = 5;

/// Only a run that was killed leaves its folder behind, and no run lasts for a day.
void removeOldFolders() {
    for (const QFileInfo& run : BuildCache::usersFolder("bench-runs").entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot))
        if (run.lastModified() < QDateTime::currentDateTime().addDays(-1))
            QDir(run.filePath()).removeRecursively();
    const QFileInfoList kept =
        BuildCache::usersFolder("bench-files").entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot, QDir::Time);
    for (const QFileInfo& old : kept.mid(scratchFoldersKept))
        QDir(old.filePath()).removeRecursively();
}

QStringList wordsOfModule(std::string_view text, const std::string& name) {
    const verilog::Code code(text);
    const std::vector<verilog::Module> modules = verilog::scanModules(code);
    const auto module = std::ranges::find(modules, name, &verilog::Module::name);
    if (module == modules.end())
        return {};
    QStringList words;
    for (std::size_t index = module->extent.begin; index < module->extent.end; ++index)
        words.append(QString::fromStdString(std::string(code[index].text)));
    words.removeDuplicates();
    return words;
}

/// Simulators list signals by kind or by name, but people look for them in the order in which they declared them.
void orderOutermost(Recording& recording, const QStringList& names) {
    QHash<QString, qsizetype> places;
    for (const QString& name : names)
        places.insert(name, places.size());
    std::ranges::stable_sort(recording.variables, {}, [&](const Recording::Variable& variable) {
        const bool isOutermost = variable.scope >= 0 && recording.scopes[variable.scope].parent < 0;
        return isOutermost ? places.value(QString::fromStdString(variable.name), names.size()) : names.size();
    });
}

class BenchRunner {
public:
    BenchRunner(const BenchRequest& request, BenchResult& result)
        : request_(request), result_(result), project_(request.path), problems_(project_.findings.problems) {
        result_.folder = project_.survey.files.folder().path();
        result_.benches = project_.benches();
    }

    void run() {
        const ModuleEntry bench = project_.choose(request_.bench);
        result_.bench = bench.name;
        result_.benchFile = bench.file;
        makeFolders();
        const Toolchain toolchain(request_.stop);
        const StagedBench staged = stage(toolchain);
        result_.words = wordsOfModule(staged.text, staged.top);
        const BenchProgram program = compile(staged, toolchain);
        result_.simulator = program.simulator;

        data_.writeTo(scratch_);
        const SourceMap names = relativeNames();
        Transcript transcript(staged.timing, names);
        runBenchProcess(program, scratch_, request_, transcript, result_);
        keepOutput();
    }

    /// Gives the result what was found out, also if the run has failed.
    void report() {
        const SourceMap names = relativeNames();
        problems_.insert(problems_.end(), result_.problems.begin(), result_.problems.end());
        for (Problem& problem : problems_) {
            problem.where = names.explain(problem.where);
            problem.text = names.explain(problem.text);
        }
        std::erase_if(problems_, [](const Problem& it) {
            return it.severity == Problem::Severity::Hint || (!isError(it) && it.where.isInVendorModel());
        });
        putInOrder(problems_);
        result_.problems = problems_;
        result_.files = project_.survey.needed + data_.paths();
        for (const auto& [alias, path] : sourceMap_.files)
            if (path.starts_with('/'))
                result_.files.append(QString::fromStdString(path));
        result_.files.removeDuplicates();
    }

private:
    void makeFolders() {
        const QDir runs = BuildCache::usersFolder("bench-runs");
        result_.work = std::make_shared<QTemporaryDir>(runs.filePath("XXXXXXXX"));
        if (!result_.work->isValid())
            throw Error({runs.path().toStdString()}, translated("cannot be written: %1", result_.work->errorString()));
        work_ = result_.work->filePath("work");
        scratch_ = result_.work->filePath("scratch");
        work_.mkpath(".");
        scratch_.mkpath(".");
    }

    SourceMap relativeNames() const {
        SourceMap names = sourceMap_;
        for (auto& [alias, path] : names.files)
            if (path.starts_with('/'))
                path = project_.survey.files.folder().relativeFilePath(QString::fromStdString(path)).toStdString();
        return names;
    }

    StagedBench stage(const Toolchain& toolchain) {
        Staging staging(project_.survey, sourceMap_, problems_);
        std::string text = staging.stage(toolchain, work_);
        for (const auto& [name, contents] : staging.data)
            data_.add(name, contents);
        text = data_.addNamedIn(text);
        for (const auto& entry : request_.parameters)
            data_.addNamedIn(entry.second.verilog());

        const BenchTiming timing(text);
        StagedBench staged{.top = verilog::repairedName(result_.bench),
                           .text = std::move(text),
                           .isPlainVerilog = true,
                           .parameters = request_.parameters,
                           .timing = timing,
                           .limit = request_.time.value_or(timing.usualLimit),
                           .largestWaves = request_.recordsWaves ? request_.limits.waves : 0,
                           .work = work_};
        for (const auto& [alias, path] : sourceMap_.files) {
            const QString name = QString::fromStdString(path).toLower();
            if (name.endsWith(".sv") || name.endsWith(".svh") || name.startsWith(Location::modelPrefix))
                staged.isPlainVerilog = false;
            else
                staged.plainFiles.insert(alias);
        }
        return staged;
    }

    BenchProgram compile(const StagedBench& staged, const Toolchain& toolchain) {
        Problems ofIcarus;
        if (const std::optional<BenchProgram> program = compileWithIcarus(staged, request_.stop, ofIcarus)) {
            std::erase_if(ofIcarus, isError);
            problems_.insert(problems_.end(), ofIcarus.begin(), ofIcarus.end());
            return *program;
        }
        // If the bench has a mistake, this throws Verilator's message for it, which says more than Icarus's.
        BenchProgram program = compileWithVerilator(staged, toolchain, problems_, request_.onSlowCompile);
        std::erase_if(ofIcarus, [](const Problem& it) { return it.severity == Problem::Severity::Warning; });
        const Problem cause = ofIcarus.empty() ? Problem{.text = translated("it crashed")} : ofIcarus.front();
        problems_.push_back({Problem::Severity::Warning, cause.where,
                             translated("Icarus Verilog cannot read this (%1), so Verilator runs the bench. It has no "
                                        "X and no Z, and shows 0 in their place",
                                        cause.text)});
        return program;
    }

    void keepOutput() {
        if (const QFileInfo waves(scratch_, StagedBench::wavesPath); waves.size() > 0) {
            result_.waves = waves.canonicalFilePath();
            result_.areWavesCut = waves.size() >= request_.limits.waves;
        }
        data_.removeFrom(scratch_);
        result_.written = scratch_.entryList(QDir::Files | QDir::Hidden, QDir::Name);
        const QString name = QString::fromStdString(result_.bench) + '-' + QDir(result_.work->path()).dirName();
        if (const QString kept = BuildCache::usersFolder("bench-files").filePath(name); !result_.written.isEmpty())
            result_.scratch = QDir().rename(scratch_.path(), kept) ? kept : scratch_.path();
        removeOldFolders();
    }

    const BenchRequest& request_;
    BenchResult& result_;
    BenchProject project_;
    Problems& problems_;
    SourceMap sourceMap_;
    DataFiles data_{project_.survey.files, sourceMap_};
    QDir work_;
    QDir scratch_;
};

} // namespace

BenchResult runBench(const BenchRequest& request) {
    BenchResult result;
    std::optional<BenchRunner> runner;
    try {
        runner.emplace(request, result).run();
    } catch (const Error& error) {
        if (request.stop.stop_requested())
            result.ending = BenchResult::Ending::Stopped;
        else
            result.problems.push_back({Problem::Severity::Error, error.where(), error.message()});
    }
    if (runner)
        runner->report();
    return result;
}

RecordingPtr recordBench(const BenchRequest& request) {
    const BenchResult result = runBench(request);
    if (const auto error = std::ranges::find_if(result.problems, isError); error != result.problems.end())
        throw Error(error->where, error->text);
    if (result.ending == BenchResult::Ending::Stopped)
        throw Error(translated("the run was cancelled"));
    return readWaves(result.waves, result.words);
}

RecordingPtr readWaves(const QString& path, const QStringList& names) {
    const QByteArray text = readFile(path, largestVcd);
    Recording recording = readVcd({text.data(), static_cast<std::size_t>(text.size())}, path.toStdString());
    orderOutermost(recording, names);
    return std::make_shared<Recording>(std::move(recording));
}

} // namespace swordsim
