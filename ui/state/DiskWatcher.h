#pragma once

#include <QDateTime>
#include <QFileSystemWatcher>
#include <QMap>
#include <QTimer>

namespace swordsim {

/// Tells when files have changed, once the writing has stopped. It also follows a file that is saved by renaming
/// another.
class DiskWatcher : public QObject {
    Q_OBJECT

public:
    DiskWatcher();

    /// Watches these files for changes from now on. If `folder` is given, it is also a change when a source or
    /// constraint file appears or disappears there, or beside one of the files.
    void watch(const QStringList& files, const QString& folder = {});

signals:
    void changed();

private:
    using Stamps = QMap<QString, std::tuple<qint64, QDateTime, QDateTime>>;

    QStringList folders() const;
    QStringList missingFolders() const;
    Stamps look();

    QStringList files_;
    QString folder_;
    Stamps stamps_;
    QFileSystemWatcher watcher_;
    QTimer rest_;
    QStringList missingFolders_;
    QTimer folderCheck_;
};

} // namespace swordsim
