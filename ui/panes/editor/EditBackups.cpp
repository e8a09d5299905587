#include "ui/panes/editor/EditBackups.h"

#include "core/base/Translated.h"
#include "core/files/Files.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QStandardPaths>
#include <QUuid>
#include <mutex>

#include <fcntl.h>
#include <unistd.h>

namespace swordsim {
namespace {

const QString backupName = "/edits.json";

QString folderOfBackups() {
    return QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/swordsim/unsaved";
}

/// Locks a folder of backups. Gives null if a program that is still running holds the lock.
std::unique_ptr<QLockFile> lockOfBackups(const QString& folder) {
    auto lock = std::make_unique<QLockFile>(folder + "/lock");
    // A power cut can leave a lock that names nobody, or a process number that is in use again. So any lock counts as
    // old. Qt still cannot take one from a program that runs, because that program holds the system's lock on the file.
    lock->setStaleLockTime(1);
    return lock->tryLock(0) ? std::move(lock) : nullptr;
}

QByteArray backupOf(const std::vector<UnsavedEdit>& edits) {
    QJsonArray list;
    for (const UnsavedEdit& edit : edits)
        list << QJsonObject{{"path", edit.path},
                            {"design", edit.design},
                            {"text", edit.source.text},
                            {"encoding", QString(edit.source.encoding)},
                            {"byte_order_mark", edit.source.hasByteOrderMark},
                            {"file_sha256", QString(edit.hashOfFile.toHex())}};
    return QJsonDocument(list).toJson();
}

/// Throws Error.
std::vector<UnsavedEdit> readBackup(const QString& path) {
    const QJsonDocument document = QJsonDocument::fromJson(readFile(path, qint64{1} << 30));
    if (!document.isArray())
        throw Error({path.toStdString()}, translated("is damaged"));
    std::vector<UnsavedEdit> edits;
    const QJsonArray list = document.array();
    for (const auto& entry : list) {
        const QJsonObject edit = entry.toObject();
        edits.push_back(
            {edit["path"].toString(),
             {edit["text"].toString(), edit["encoding"].toString().toLatin1(), edit["byte_order_mark"].toBool()},
             QByteArray::fromHex(edit["file_sha256"].toString().toLatin1()),
             edit["design"].toString()});
    }
    return edits;
}

bool isInItsFile(const UnsavedEdit& edit) {
    try {
        return readFile(edit.path) == edit.source.encode(edit.path);
    } catch (const Error&) {
        return false;
    }
}

/// A new name in a folder outlasts a power cut only once the folder itself is on the disk.
void flushFolder(const QString& folder) {
    const int descriptor = ::open(QFile::encodeName(folder), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (descriptor < 0)
        return;
    ::fsync(descriptor);
    ::close(descriptor);
}

void removeBackups(const QString& folder, std::unique_ptr<QLockFile> lock) {
    QFile::remove(folder + backupName);
    lock.reset();
    QDir(folder).removeRecursively();
}

} // namespace

EditBackups::EditBackups() : folder_(folderOfBackups() + "/" + QUuid::createUuid().toString(QUuid::Id128)) {
    findLeftOver();
}

EditBackups::~EditBackups() {
    background_.reset();
    try {
        writeWanted();
    } catch (const Error& error) {
        qWarning("%s", error.what());
    }
}

void EditBackups::findLeftOver() {
    // The newest comes last, so that it wins where two runs have edited one file.
    for (const QFileInfo& entry :
         QDir(folderOfBackups()).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot, QDir::Time | QDir::Reversed)) {
        const QString folder = entry.filePath();
        std::unique_ptr<QLockFile> lock = QFile::exists(folder + backupName) ? lockOfBackups(folder) : nullptr;
        if (!lock)
            continue;
        try {
            std::vector<UnsavedEdit> edits = readBackup(folder + backupName);
            std::erase_if(edits, isInItsFile);
            leftOver_.insert(leftOver_.end(), edits.begin(), edits.end());
            if (edits.empty())
                removeBackups(folder, std::move(lock));
            else
                earlierFolders_.emplace_back(folder, std::move(lock));
        } catch (const Error& error) {
            // A damaged backup is not deleted, because a person may still get the text out of it.
            qWarning("%s", error.what());
        }
    }
}

void EditBackups::keep(std::vector<UnsavedEdit> edits) {
    {
        const std::lock_guard guard(wantedMutex_);
        wanted_ = std::move(edits);
    }
    if (!background_)
        return;
    background_->start([this, &background = *background_](const std::stop_token& stop) {
        try {
            writeWanted();
        } catch (const Error& error) {
            background.tell(stop, [this, reason = QString(error.what())] { emit failed(reason); });
        }
    });
}

void EditBackups::writeWanted() {
    const std::lock_guard disk(diskMutex_);
    std::unique_lock wanted(wantedMutex_);
    const std::vector<UnsavedEdit> edits = wanted_;
    wanted.unlock();
    if (edits == written_)
        return;
    if (edits.empty()) {
        removeBackups(folder_, std::move(lock_));
    } else {
        QDir().mkpath(folder_);
        QFile::setPermissions(folder_, QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
        if (!lock_)
            lock_ = lockOfBackups(folder_);
        // This waits until the disk has the bytes, and only then replaces the older copy.
        writeFile(folder_ + backupName, backupOf(edits));
        flushFolder(folder_);
        flushFolder(folderOfBackups());
    }
    written_ = edits;
}

void EditBackups::replaceLeftOver(std::vector<UnsavedEdit> edits) {
    keep(std::move(edits));
    writeWanted();
    for (auto& [folder, lock] : earlierFolders_)
        removeBackups(folder, std::move(lock));
    earlierFolders_.clear();
    leftOver_.clear();
}

} // namespace swordsim
