#include "core/toolchain/BuildCache.h"

#include "core/base/Error.h"
#include "core/base/Translated.h"
#include "core/files/Files.h"
#include "core/files/ProjectFiles.h"

#include <QCryptographicHash>
#include <QDirIterator>
#include <QStandardPaths>

namespace swordsim {
namespace {

qint64 bytesOnDisk(const QFileInfo& entry) {
    qint64 bytes = entry.size();
    if (entry.isDir())
        for (QDirIterator files(entry.filePath(), QDir::Files | QDir::Hidden, QDirIterator::Subdirectories);
             files.hasNext();)
            bytes += files.nextFileInfo().size();
    return bytes;
}

bool matchesItsSum(const QString& path, const QString& sumPath) {
    QFile sum(sumPath);
    const QByteArray actual = fingerprintOfFile(path);
    return !actual.isEmpty() && sum.open(QIODevice::ReadOnly) && sum.read(actual.size()) == actual;
}

} // namespace

BuildCache::BuildCache(const QString& folder) : folder_(QDir(folder).absolutePath()) {
    folder_.mkpath(".");
}

QString BuildCache::fetch(const QByteArrayList& ingredients, const std::function<void(const QString&)>& make) const {
    QCryptographicHash hash(QCryptographicHash::Sha256);
    for (const QByteArray& ingredient : ingredients)
        hash.addData(QByteArray::number(ingredient.size()) + ':' + ingredient);
    QString path = folder_.filePath(hash.result().toHex());
    const QString sumPath = path + ".sum";

    const auto locked = lock(path);
    if (!matchesItsSum(path, sumPath)) {
        make(path + ".part");
        QFile::remove(path);
        if (!QFile::rename(path + ".part", path))
            throw Error({path.toStdString()}, translated("cannot be written"));
        writeFile(sumPath, fingerprintOfFile(path));
    }
    markAsUsed(path);
    markAsUsed(sumPath);
    return path;
}

QDir BuildCache::usersFolder(const QString& name) {
    QDir folder(QStandardPaths::writableLocation(QStandardPaths::GenericCacheLocation) + "/swordsim/" + name);
    folder.mkpath(".");
    return folder;
}

std::unique_ptr<QLockFile> BuildCache::lock(const QString& path) {
    auto lock = std::make_unique<QLockFile>(path + ".lock");
    // This removes a lock file that a power cut left empty. Qt never removes one whose owner still holds it open.
    lock->setStaleLockTime(std::chrono::seconds(1));
    if (!lock->lock())
        throw Error({QFileInfo(path).path().toStdString()}, translated("the build cache cannot be written"));
    return lock;
}

void BuildCache::markAsUsed(const QString& path) {
    std::error_code readOnly;
    last_write_time(QFileInfo(path).filesystemFilePath(), std::filesystem::file_time_type::clock::now(), readOnly);
}

void BuildCache::trim(const QDir& folder) {
    // Another window may still be running these.
    constexpr int alwaysKept = 20;
    qint64 room = qint64{1} << 30;
    int count = 0;
    for (const QFileInfo& entry : folder.entryInfoList(QDir::Dirs | QDir::Files | QDir::NoDotAndDotDot, QDir::Time)) {
        room -= bytesOnDisk(entry);
        std::error_code inUse;
        if (++count > alwaysKept && room < 0)
            remove_all(entry.filesystemFilePath(), inUse);
    }
}

} // namespace swordsim
