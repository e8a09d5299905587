#pragma once

#include <QDir>
#include <QLockFile>

#include <functional>
#include <memory>

namespace swordsim {

/// Files that are slow to make, kept under a hash of all that went into them. Several processes may share one.
class BuildCache {
public:
    explicit BuildCache(const QString& folder);

    /// The path of the kept file. If there is none yet, or it is damaged, `make` must write it to the path that it is
    /// given.
    QString fetch(const QByteArrayList& ingredients, const std::function<void(const QString& path)>& make) const;

    // The rest is for any folder of things that can be made again.

    /// The one of this name in the user's cache. It is made if need be.
    static QDir usersFolder(const QString& name);
    /// Waits until no other thread or process works on `path`. Throws Error.
    static std::unique_ptr<QLockFile> lock(const QString& path);
    /// Drops what was used longest ago, down to 1 GB.
    static void trim(const QDir& folder);
    static void markAsUsed(const QString& path);

private:
    QDir folder_;
};

} // namespace swordsim
