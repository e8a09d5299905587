#pragma once

#include <QDir>

#include <functional>

namespace swordsim {

/// Files that are slow to make, kept under a hash of all that went into them. Several processes may share one.
class BuildCache {
public:
    explicit BuildCache(const QString& folder);

    /// The path of the kept file. If there is none yet, `make` must write it to the path that it is given.
    QString fetch(const QByteArrayList& ingredients, const std::function<void(const QString& path)>& make) const;

    /// For any folder of things that can be made again: drops what was used longest ago, down to `bytes`.
    static void trim(const QDir& folder, qint64 bytes);
    static void markAsUsed(const QString& path);

private:
    QDir folder_;
};

} // namespace swordsim
