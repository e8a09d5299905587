#include "core/project/build/BuildCache.h"

#include "core/model/Error.h"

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
    return path;
}

} // namespace swordsim
