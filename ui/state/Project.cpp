#include "ui/state/Project.h"

#include "core/files/DesignFile.h"
#include "core/files/Paths.h"
#include "core/project/BuiltIn.h"
#include "core/project/Sources.h"
#include "core/teaching/Lesson.h"
#include "ui/state/Wording.h"

#include <QDir>

namespace swordsim {
namespace {

/// Runs `work`, and gives the message of its exception, if there is one. An exception that left a thread would end the
/// program.
std::optional<std::string> failureOf(const std::function<void()>& work) {
    try {
        work();
        return std::nullopt;
    } catch (const std::exception& error) {
        return error.what();
    }
}

} // namespace

Project::Project(Workbench& workbench) : workbench_(workbench) {
    connect(&watcher_, &DiskWatcher::changed, this, [this] { build(false); });
    connect(&workbench, &Workbench::designChanged, this, [this](const DesignPtr& design) {
        if (isBuiltIn(*design))
            takeBuiltIn(*design);
    });
}

bool Project::open(const QString& path, const Choices& choices, Reach reach) {
    const QFileInfo file(realPath(path));
    if (file.filePath().isEmpty()) {
        emit workbench_.failed(tr("There is no file or folder %1.").arg(path));
        return false;
    }
    if (file.isFile() && isLessonFile(file.filePath())) {
        emit lessonRequested(file.filePath());
        return false;
    }
    if (file.isFile() && hasSuffix(path, {"vcd"})) {
        emit waveformsRequested(file.filePath());
        return false;
    }
    const bool isWhole = isFolder(file.filePath());
    // Any Verilog file opens as a design of its own, unless it belongs to the folder's design that is open already.
    const bool isOfOpenDesign = file.path() == path_ && files_.contains(file.filePath());
    const bool isAnotherSource = hasSuffix(path, {"v", "sv"}) && !isOfOpenDesign;
    const bool isDesign = isWhole || isAnotherSource || hasSuffix(path, {"xpr", "xise", "zip"});
    const QString wanted = isDesign ? file.filePath() : file.path();
    if (wanted != path_ || reach != reach_) {
        if (!guard_())
            return false;
        path_ = wanted;
        choices_ = choices;
        reach_ = reach;
        findings_ = {.folder = isWhole ? wanted : file.path()};
        files_.clear();
        addedFiles_.clear();
        isRunning_ = false;
    } else if (!choices.board.empty() || !choices.top.empty() || !choices.parameters.empty()) {
        choices_ = choices;
    }
    build(true);
    return true;
}

bool Project::openBuiltIn(const QString& name, const QString& board) {
    DesignPtr design;
    if (!workbench_.attempt([&] { design = loadBuiltIn(name, board); }) || !guard_())
        return false;
    workbench_.open(design);
    return true;
}

void Project::takeBuiltIn(const Design& design) {
    background_.stop();
    watcher_.watch({});
    path_.clear();
    addedFiles_.clear();
    choices_ = {};
    state_ = State::Ready;
    isRunning_ = true;
    findings_ = {.folder = qt(design.sourceFolder()), .name = design.name(), .board = design.board().id};
    QStringList files{folder() + "/design.toml"};
    workbench_.attempt([&] {
        const Recipe recipe = DesignFile::read(folder(), design.board().id).recipe;
        findings_.top = recipe.top.text;
        if (recipe.constraints)
            files << pathOf({recipe.constraints->text});
        for (const Quoted& source : recipe.sources)
            files << pathOf({source.text});
    });
    setFiles(files);
    emit changed();
}

void Project::build(bool userAsked) {
    if (!isOwn())
        return;
    state_ = State::Building;
    buildBegan_ = QDateTime::currentDateTime();
    watcher_.watch(files_, folder());
    background_.start([=, this, path = path_, choices = choices_, reach = reach_](const std::stop_token& stop) {
        const auto onProgress = [this, stop](const QString& step, double done) {
            background_.tell(stop, [=, this] { emit progressed(step, done); });
        };
        Opened opened;
        const auto failure = failureOf([&] {
            opened =
                openDesign({.path = path, .choices = choices, .stop = stop, .onProgress = onProgress, .reach = reach});
        });
        if (failure)
            opened.findings.problems.push_back({.text = *failure});
        background_.tell(stop, [=, this] { finish(opened, userAsked); });
    });
    emit changed();
}

void Project::finish(const Opened& opened, bool userAsked) {
    const QString knownFolder = folder();
    findings_ = opened.findings;
    if (findings_.folder.isEmpty())
        findings_.folder = knownFolder;
    // A build that fails early has read only some of the files, but the user may mend it in any of them.
    QStringList files = opened.design ? findings_.files : findings_.files + files_;
    for (const Problem& problem : findings_.problems)
        if (problem.severity == Problem::Severity::Error)
            files << pathOf(problem.where);
    setFiles(files);

    state_ = opened.design ? State::Ready : State::Failed;
    if (opened.design) {
        if (std::exchange(isRunning_, true))
            workbench_.reload(opened.design);
        else
            workbench_.open(opened.design);
    }
    const QDateTime now = QDateTime::currentDateTime();
    watcher_.watch(files_, folder());
    const auto wasSavedDuringBuild = [&](const QString& file) {
        const QDateTime written = QFileInfo(file).lastModified();
        return written > buildBegan_ && written <= now;
    };
    if (std::ranges::any_of(files_, wasSavedDuringBuild))
        return build(userAsked);
    emit changed();
    if (userAsked && !opened.design)
        emit attentionNeeded();
}

void Project::cancel() {
    if (state_ != State::Building)
        return;
    background_.stop();
    state_ = State::Cancelled;
    emit changed();
}

void Project::choose(const Choices& choices) {
    choices_ = choices;
    build(true);
}

void Project::saveChoices() {
    if (isZip()) {
        emit workbench_.failed(tr("The choices hold for now, but cannot be saved in a zip. Unpack it first."));
        return;
    }
    if (!workbench_.attempt([this] { swordsim::saveChoices(folder(), choices_); }))
        return;
    // The window forgets its choices, so that later edits of design.toml take effect.
    choose({});
}

void Project::addFiles(const QStringList& files) {
    addedFiles_ += files;
    addedFiles_.removeDuplicates();
    const QStringList before = files_;
    setFiles(before);
    if (files_ != before)
        emit changed();
}

void Project::setFiles(const QStringList& files) {
    files_.clear();
    for (const QString& file : files + addedFiles_)
        if (isFile(file))
            files_ << canonicalPath(file);
    files_.removeDuplicates();
    const QString own = canonicalPath(folder()) + "/";
    std::ranges::sort(files_, {},
                      [&](const QString& file) { return std::pair(!file.startsWith(own), file.toLower()); });
}

bool Project::isZip() const {
    return hasSuffix(path_, {"zip"}) && isFile(path_);
}

QString Project::name() const {
    return findings_.name.empty() ? QFileInfo(folder()).fileName() : qt(findings_.name);
}

QString Project::mainFile() const {
    for (const Problem& problem : findings_.problems)
        if (problem.severity == Problem::Severity::Error && files_.contains(pathOf(problem.where)))
            return pathOf(problem.where);
    if (isRunning_ && workbench_.design())
        for (const Signal& signal : std::span(workbench_.design()->catalog().all()).subspan(Catalog::FirstOfDesign))
            if (signal.path.find('.') == std::string::npos)
                return sourcePath(*workbench_.design(), signal.declared);
    for (const QString& file : files_)
        if (QFileInfo(file).completeBaseName() == qt(findings_.top) && file.endsWith('v'))
            return file;
    return files_.value(0);
}

QString Project::pathOf(const Location& where) const {
    return where.file.empty() ? QString() : canonicalPath(QDir::cleanPath(QDir(folder()).filePath(qt(where.file))));
}

} // namespace swordsim
