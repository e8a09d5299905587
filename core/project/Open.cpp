#include "core/project/Open.h"

#include "core/base/Translated.h"
#include "core/engine/Simulation.h"
#include "core/files/Files.h"
#include "core/files/Paths.h"
#include "core/project/Builder.h"
#include "core/project/BuiltDesign.h"
#include "core/project/CacheRecord.h"
#include "core/project/Survey.h"
#include "core/toolchain/BuildCache.h"
#include "core/toolchain/Messages.h"
#include "core/toolchain/Toolchain.h"

#include <QCoreApplication>
#include <QTemporaryDir>

namespace swordsim {
namespace {

using Fingerprints = QMap<QString, QByteArray>;

QTemporaryDir newFolder() {
    const QDir designs = BuildCache::usersFolder("designs");
    QTemporaryDir folder(designs.filePath("XXXXXXXX"));
    if (!folder.isValid())
        throw Error({designs.path().toStdString()}, translated("cannot be written: %1", folder.errorString()));
    return folder;
}

/// The file that names the last build for this request. A file more or less in the folder, or another program, makes
/// it another request.
QString noteFor(const DesignPath& path, const Choices& choices) {
    const QFileInfo program(QCoreApplication::applicationFilePath());
    const ProjectFiles files = path.listFiles();
    const QByteArray request =
        CacheRecord::write(path.opened, path.reach, files.all(), files.linksToOutside(), designFileIn(path.folder),
                           choices.board, choices.top, choices.pins, choices.memories, choices.parameters,
                           program.lastModified(), program.size(), Toolchain::stamp(), messageLanguage());
    return BuildCache::usersFolder("designs").filePath(fingerprint(request));
}

/// A finished build, as its note tells of it.
struct KeptBuild {
    QString folder;
    Fingerprints files; ///< Both those that it read and those that it wrote.
    Findings findings;
};

void writeNote(const QString& note, const KeptBuild& build) {
    const QByteArray record = CacheRecord::write(build.folder, build.files, build.findings);
    writeFile(note, fingerprint(record) + record);
}

/// Nothing if there is no such note, or if it or any file that it names has changed.
std::optional<KeptBuild> readNote(const QString& note) {
    QFile file(note);
    if (!file.open(QIODevice::ReadOnly))
        return {};
    const QByteArray sum = file.read(fingerprint({}).size());
    const QByteArray record = file.readAll();
    KeptBuild build;
    if (sum != fingerprint(record) || !CacheRecord::read(record, build.folder, build.files, build.findings))
        return {};
    for (const QString& path : build.files.keys())
        if (fingerprintOfFile(path) != build.files[path])
            return {};
    return build;
}

/// Gives the folder of the built design.
QString buildUnlessCached(const OpenRequest& request, Findings& findings) {
    const DesignPath path(request.path, request.reach);
    // The window needs the folder even if design.toml cannot be read.
    findings.folder = path.folder;
    const QString note = noteFor(path, request.choices);
    if (const std::optional<KeptBuild> kept = readNote(note)) {
        findings = kept->findings;
        BuildCache::markAsUsed(kept->folder);
        return kept->folder;
    }
    // Each build gets a folder of its own: a library that is still loaded would be taken for the new one.
    QTemporaryDir output = newFolder();
    const QTemporaryDir work = newFolder();
    Fingerprints files = buildDesign({request, output.path(), work.path(), modelCache()}, findings);
    for (const QString& name : namesIn(output.path()))
        files[output.filePath(name)] = fingerprintOfFile(output.filePath(name));
    output.setAutoRemove(false);
    writeNote(note, {output.path(), files, findings});
    for (const char* name : {"designs", "models"})
        BuildCache::trim(BuildCache::usersFolder(name));
    return output.path();
}

void addCauseOfFailure(const Error& error, Problems& problems) {
    if (std::ranges::count(problems, Problem::Severity::Error, &Problem::severity) > 0)
        return;
    // A clock that is made with a delay never settles, and its warning says better why.
    if (const auto clock = std::ranges::find(problems, "DELAYCLOCK", &Problem::code); clock != problems.end())
        clock->severity = Problem::Severity::Error;
    problems.push_back({Problem::Severity::Error, error.where(), error.message()});
    putInOrder(problems);
}

} // namespace

QString modelCache() {
    return BuildCache::usersFolder("models").path();
}

Opened openDesign(const OpenRequest& request) {
    Opened opened;
    try {
        const QString folder = buildUnlessCached(request, opened.findings);
        const DesignPtr design = loadDesign(folder, {.sourceFolder = opened.findings.folder});
        // A design may stop itself as soon as it has power.
        const Simulation trial(design);
        opened.design = design;
    } catch (const Error& error) {
        addCauseOfFailure(error, opened.findings.problems);
    }
    return opened;
}

} // namespace swordsim
