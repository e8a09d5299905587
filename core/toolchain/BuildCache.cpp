#include "core/toolchain/BuildCache.h"

#include "core/base/Error.h"

#include <QCryptographicHash>
#include <QLockFile>

namespace swordsim {

BuildCache::BuildCache(const QString& folder) : folder_(QDir(folder).absolutePath()) {
    folder_.mkpath(".");
}

QString BuildCache::fetch(const QByteArrayList& ingredients, const std::function<void(const QString&)>& make) const {
    QCryptographicHash hash(QCryptographicHash::Sha256);
    for (const QByteArray& ingredient : ingredients)
        hash.addData(QByteArray::number(ingredient.size()) + ':' + ingredient);
    QString path = folder_.filePath(hash.result().toHex());

    QLockFile lock(path + ".lock");
    lock.setStaleLockTime(0);
    if (!lock.lock())
        throw Error({folder_.path().toStdString()}, "the build cache cannot be written");
    if (!QFile::exists(path)) {
        make(path + ".part");
        if (!QFile::rename(path + ".part", path))
            throw Error({path.toStdString()}, "cannot be written");
    }
    markAsUsed(path);
    return path;
}

void BuildCache::markAsUsed(const QString& path) {
    std::error_code readOnly;
    last_write_time(QFileInfo(path).filesystemFilePath(), std::filesystem::file_time_type::clock::now(), readOnly);
}

void BuildCache::trim(const QDir& folder, qint64 bytes) {
    // Another window may still be running these.
    constexpr int alwaysKept = 20;
    int count = 0;
    for (const QFileInfo& entry : folder.entryInfoList(QDir::Dirs | QDir::Files | QDir::NoDotAndDotDot, QDir::Time)) {
        for (const QFileInfo& file :
             entry.isDir() ? QDir(entry.filePath()).entryInfoList(QDir::Files) : QFileInfoList{entry})
            bytes -= file.size();
        if (++count > alwaysKept && bytes < 0)
            entry.isDir() ? QDir(entry.filePath()).removeRecursively() : QFile::remove(entry.filePath());
    }
}

} // namespace swordsim
