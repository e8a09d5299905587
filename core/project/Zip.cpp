#include "core/project/Zip.h"

#include "core/base/Error.h"
#include "core/base/System.h"
#include "core/base/Translated.h"
#include "core/files/Files.h"
#include "core/files/Paths.h"
#include "core/files/ProjectFiles.h"
#include "core/files/Text.h"

#include <archive.h>
#include <archive_entry.h>

namespace swordsim {
namespace {

/// Goes through the ordinary files of a zip. Every function throws Error.
class ZipReader {
public:
    explicit ZipReader(const QString& zip) : zip_(zip) {
        constexpr std::size_t blockSize = 1 << 16;
        archive_read_support_format_zip_seekable(archive_.get());
        check(archive_read_open_filename(archive_.get(), nativePath(zip).c_str(), blockSize));
    }

    /// False after the last file.
    bool next() {
        while (check(archive_read_next_header(archive_.get(), &entry_)) != ARCHIVE_EOF) {
            if (++entries_ > ProjectFiles::mostFiles)
                fail(translated("has more than the limit of %1 files", ProjectFiles::mostFiles));
            name_ = QDir::cleanPath(decodeText(archive_entry_pathname(entry_)).replace('\\', '/'));
            if (name_.startsWith('/') || name_.split('/').contains(".."))
                fail(translated("holds '%1', which would lie outside its folder", name_));
            if (name_.count('/') > deepestFolder)
                fail(translated("has more than the limit of %1 folders inside each other", deepestFolder));
            // macOS adds a file of its own for each of the user's, under the same ending.
            if (archive_entry_filetype(entry_) == AE_IFREG && !name_.startsWith("__MACOSX/"))
                return true;
        }
        return false;
    }

    const QString& name() const { return name_; }
    /// What the zip claims. contents() holds it to that.
    qint64 size() const { return archive_entry_size(entry_); }

    QByteArray contents() {
        if (archive_entry_is_encrypted(entry_) != 0)
            fail(translated("is locked with a password; unpack it, and open the folder"));
        QByteArray bytes(size() + 1, Qt::Uninitialized);
        qint64 filled = 0;
        qint64 count = 0;
        do {
            count = archive_read_data(archive_.get(), bytes.data() + filled, bytes.size() - filled);
            filled += count;
        } while (count > 0 && filled < bytes.size());
        if (count < 0 || filled != size())
            fail(translated("is damaged: '%1' cannot be unpacked", name_));
        bytes.chop(1);
        return bytes;
    }

    [[noreturn]] void fail(const std::string& why) const { throw Error({zip_.toStdString()}, why); }

private:
    static constexpr int deepestFolder = 40;

    int check(int status) const {
        if (status < ARCHIVE_WARN)
            fail(translated("is not a whole zip file"));
        return status;
    }

    QString zip_;
    /// libarchive gives names in the encoding of the locale, and drops those that do not fit it.
    os::Utf8Locale locale_;
    std::unique_ptr<archive, int (*)(archive*)> archive_{archive_read_new(), archive_read_free};
    archive_entry* entry_ = nullptr;
    QString name_;
    int entries_ = 0;
};

/// Refuses a zip that passes a limit before anything is written.
QSet<QString> checkedNamesInZip(const QString& zip) {
    QSet<QString> names;
    qint64 room = mostUnpackedBytes;
    for (ZipReader reader(zip); reader.next();) {
        if (reader.size() < 0 || reader.size() > room)
            reader.fail(translated("unpacks to more than the limit of 1 GB"));
        room -= reader.size();
        names.insert(reader.name());
    }
    return names;
}

/// Clears away what an earlier zip of this name left. `inside` is the folder's own path in the zip.
void removeAllBut(const QSet<QString>& names, const QDir& folder, const QString& inside) {
    for (const QFileInfo& entry : folder.entryInfoList(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot)) {
        const QString name = inside + entry.fileName();
        if (entry.isDir() && !entry.isSymLink()) {
            removeAllBut(names, entry.filePath(), name + '/');
            folder.rmdir(entry.fileName());
        } else if (!names.contains(name)) {
            QFile::remove(entry.filePath());
        }
    }
}

bool fileHolds(const QString& path, const QByteArray& contents) {
    return isFile(path) && QFileInfo(path).size() == contents.size() && readFile(path, contents.size()) == contents;
}

} // namespace

void unpackZip(const QString& zip, const QString& folder) {
    removeAllBut(checkedNamesInZip(zip), folder, "");
    QDir().mkpath(folder);

    for (ZipReader reader(zip); reader.next();) {
        const QString path = folder + '/' + reader.name();
        const QByteArray contents = reader.contents();
        if (fileHolds(path, contents))
            continue;
        QDir().mkpath(QFileInfo(path).path());
        QFile file(path);
        file.remove();
        const bool isOpen = file.open(QIODevice::WriteOnly | QIODevice::NewOnly, QFile::ReadOwner);
        if (!isOpen || file.write(contents) != contents.size() || !file.flush())
            reader.fail(translated("'%1' cannot be unpacked: %2", reader.name(), file.errorString()));
    }
}

} // namespace swordsim
