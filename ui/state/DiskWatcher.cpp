#include "ui/state/DiskWatcher.h"

#include <QDir>

namespace swordsim {

DiskWatcher::DiskWatcher() {
    rest_.setSingleShot(true);
    rest_.setInterval(200);
    connect(&watcher_, &QFileSystemWatcher::fileChanged, &rest_, qOverload<>(&QTimer::start));
    connect(&watcher_, &QFileSystemWatcher::directoryChanged, &rest_, qOverload<>(&QTimer::start));
    connect(&rest_, &QTimer::timeout, this, [this] {
        if (const Stamps now = look(); std::exchange(stamps_, now) != now)
            emit changed();
    });
    // The system says nothing when a folder, or one above it, is moved away or comes back.
    connect(&folderCheck_, &QTimer::timeout, this, [this] {
        if (missingFolders() != missingFolders_)
            rest_.start();
    });
    folderCheck_.start(1000);
}

void DiskWatcher::watch(const QStringList& files, const QString& folder) {
    files_ = files;
    files_.removeIf([](const QString& file) { return file.startsWith(':'); });
    folder_ = folder;
    stamps_ = look();
}

QStringList DiskWatcher::folders() const {
    QStringList all = folder_.isEmpty() ? QStringList() : QStringList{folder_};
    for (const QString& file : files_)
        all << QFileInfo(file).path();
    all.removeDuplicates();
    return all;
}

QStringList DiskWatcher::missingFolders() const {
    QStringList missing = folders();
    missing.removeIf([](const QString& folder) { return QFileInfo::exists(folder); });
    return missing;
}

DiskWatcher::Stamps DiskWatcher::look() {
    static const QStringList partsOfDesigns{"*.v",   "*.sv",  "*.vh",  "*.svh", "*.xdc",      "*.ucf",
                                            "*.coe", "*.mem", "*.xci", "*.xco", "design.toml"};
    missingFolders_ = missingFolders();
    QStringList files = files_;
    if (!folder_.isEmpty())
        for (const QString& folder : folders())
            for (const QFileInfo& file : QDir(folder).entryInfoList(partsOfDesigns, QDir::Files))
                files << file.filePath();
    files.removeDuplicates();

    // The system goes on watching a file under its new name after a rename, so all watches are set again.
    if (const QStringList old = watcher_.files() + watcher_.directories(); !old.empty())
        watcher_.removePaths(old);
    QStringList paths = files + folders();
    paths.removeIf([](const QString& path) { return !QFileInfo::exists(path); });
    if (!paths.empty())
        watcher_.addPaths(paths);

    Stamps stamps;
    for (const QString& path : files)
        if (const QFileInfo file(path); file.exists())
            stamps[path] = {file.size(), file.lastModified(), file.metadataChangeTime()};
    return stamps;
}

} // namespace swordsim
