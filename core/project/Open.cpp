#include "core/project/Open.h"

#include "core/engine/Simulation.h"
#include "core/files/Files.h"
#include "core/project/Builder.h"
#include "core/project/BuiltDesign.h"
#include "core/project/CacheRecord.h"
#include "core/project/Survey.h"
#include "core/toolchain/BuildCache.h"
#include "core/toolchain/Toolchain.h"

#include <QCoreApplication>
#include <QStandardPaths>
#include <QTemporaryDir>

namespace swordsim {
namespace {

using Fingerprints = QMap<QString, QByteArray>;

constexpr qint64 largestCache = qint64{1} << 30;

QDir cacheFolder(const QString& name) {
    QDir folder(QStandardPaths::writableLocation(QStandardPaths::GenericCacheLocation) + "/swordsim/" + name);
    folder.mkpath(".");
    return folder;
}

QTemporaryDir newFolder() {
    QTemporaryDir folder(cacheFolder("designs").filePath("XXXXXXXX"));
    if (!folder.isValid())
        throw Error({cacheFolder("designs").path().toStdString()},
                    "cannot be written: " + folder.errorString().toStdString());
    return folder;
}

/// The file that names the last build for this request. A file more or less in the folder, or another program, makes
/// it another request.
QString noteFor(const OpenRequest& request) {
    const QFileInfo program(QCoreApplication::applicationFilePath());
    const Choices& choices = request.choices;
    return cacheFolder("designs").filePath(fingerprint(CacheRecord::write(
        QFileInfo(request.path).canonicalFilePath(), ProjectFiles(folderOfDesign(request.path)).all(), choices.board,
        choices.top, choices.pins, choices.memories, program.lastModified(), program.size(), Toolchain::stamp())));
}

bool areUnchanged(const Fingerprints& files) {
    return std::ranges::all_of(files.keys(), [&](const QString& path) {
        return QFileInfo(path).isFile() && fingerprint(readFile(path, ProjectFiles::largestData)) == files[path];
    });
}

/// Gives the folder of the built design.
QString buildUnlessCached(const OpenRequest& request, Findings& findings) {
    const QString note = noteFor(request);
    QString folder;
    Fingerprints files;
    if (Findings kept; QFile::exists(note) && CacheRecord::read(readFile(note), folder, files, kept) &&
                       QDir(folder).exists(built::model) && areUnchanged(files)) {
        findings = kept;
        BuildCache::markAsUsed(folder);
        return folder;
    }
    // Each build gets a folder of its own: a library that is still loaded would be taken for the new one.
    QTemporaryDir output = newFolder();
    const QTemporaryDir work = newFolder();
    files = buildDesign({request, output.path(), work.path(), modelCache()}, findings);
    output.setAutoRemove(false);
    writeFile(note, CacheRecord::write(output.path(), files, findings));
    for (const char* name : {"designs", "models"})
        BuildCache::trim(cacheFolder(name), largestCache);
    return output.path();
}

} // namespace

QString modelCache() {
    return cacheFolder("models").path();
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
        Problems& problems = opened.findings.problems;
        if (std::ranges::count(problems, Problem::Severity::Error, &Problem::severity) == 0)
            problems.insert(problems.begin(), {Problem::Severity::Error, error.where(), error.message()});
    }
    return opened;
}

} // namespace swordsim
