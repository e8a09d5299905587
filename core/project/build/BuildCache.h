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

private:
    QDir folder_;
};

} // namespace swordsim
