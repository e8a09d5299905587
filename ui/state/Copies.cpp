#include "ui/state/Copies.h"

#include "core/files/DesignFile.h"
#include "core/files/Files.h"
#include "ui/state/Wording.h"

#include <QDirIterator>
#include <QRegularExpression>

namespace swordsim {
namespace {

const QString resourceRoot = ":/rtl";

/// The files of the copy, by their path in it.
std::map<QString, QByteArray> filesOfCopy(const QDir& folder) {
    std::map<QString, QByteArray> files;
    for (QDirIterator file(folder.path(), QDir::Files, QDirIterator::Subdirectories); file.hasNext();) {
        const QString path = file.next();
        files[folder.relativeFilePath(path)] = readFile(path);
    }
    const QString manifest = QString::fromUtf8(files["design.toml"]);
    for (const QRegularExpressionMatch& outside : QRegularExpression(R"re("(\.\./[^"]+)")re").globalMatch(manifest)) {
        const QString path = QDir::cleanPath(folder.filePath(outside.captured(1)));
        const QString inside = QDir(resourceRoot).relativeFilePath(path);
        files[inside] = readFile(path);
        files["design.toml"].replace(outside.captured().toUtf8(), '"' + inside.toUtf8() + '"');
    }
    return files;
}

} // namespace

std::vector<Original> designTemplates() {
    std::multimap<int, Original> byRank;
    for (const QFileInfo& folder : QDir(resourceRoot + "/templates").entryInfoList(QDir::Dirs)) {
        const Manifest manifest = DesignFile::read(folder.filePath()).manifest;
        byRank.emplace(manifest.rank,
                       Original{folder.filePath(), designText(manifest.title), designText(manifest.summary)});
    }
    std::vector<Original> templates;
    for (const auto& [rank, original] : byRank)
        templates.push_back(original);
    return templates;
}

void copyDesign(const QString& folder, const QString& target) {
    const std::map<QString, QByteArray> files = filesOfCopy(folder);
    // The folder must be new, because it is removed with all its contents if the copy fails.
    if (!QDir().mkpath(QFileInfo(target).path()) || !QDir().mkdir(target))
        throw Error({target.toStdString()},
                    (QFileInfo::exists(target) ? QObject::tr("exists already; choose another name")
                                               : QObject::tr("cannot be made; choose another place"))
                        .toStdString());
    try {
        for (const auto& [name, bytes] : files) {
            const QFileInfo file(QDir(target), name);
            QDir().mkpath(file.path());
            writeFile(file.filePath(), bytes);
        }
    } catch (const Error&) {
        QDir(target).removeRecursively();
        throw;
    }
}

} // namespace swordsim
