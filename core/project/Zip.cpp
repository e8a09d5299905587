#include "core/project/Zip.h"

#include "core/base/Error.h"
#include "core/base/System.h"
#include "core/files/Files.h"
#include "core/files/Paths.h"
#include "core/files/ProjectFiles.h"
#include "core/files/Text.h"

#include <QDirIterator>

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
                fail("has more than the limit of " + std::to_string(ProjectFiles::mostFiles) + " files");
            name_ = QDir::cleanPath(decodeText(archive_entry_pathname(entry_)).replace('\\', '/'));
            if (name_.startsWith('/') || name_.split('/').contains(".."))
                fail("holds '" + name_.toStdString() + "', which would lie outside its folder");
            if (name_.count('/') > deepestFolder)
                fail("has more than the limit of " + std::to_string(deepestFolder) + " folders inside each other");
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
            fail("is locked with a password; unpack it, and open the folder");
        QByteArray bytes(size() + 1, Qt::Uninitialized);
        qint64 filled = 0;
        qint64 count = 0;
        do {
            count = archive_read_data(archive_.get(), bytes.data() + filled, bytes.size() - filled);
            filled += count;
        } while (count > 0 && filled < bytes.size());
        if (count < 0 || filled != size())
            fail("is damaged: '" + name_.toStdString() + "' cannot be unpacked");
        bytes.chop(1);
        return bytes;
    }

    [[noreturn]] void fail(const std::string& why) const { throw Error({zip_.toStdString()}, why); }

private:
    static constexpr int deepestFolder = 40;

    int check(int status) const {
        if (status < ARCHIVE_WARN)
            fail("is not a whole zip file");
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
            reader.fail("unpacks to more than the limit of 1 GB");
        room -= reader.size();
        names.insert(reader.name());
    }
    return names;
}

bool fileHolds(const QString& path, const QByteArray& contents) {
    return isFile(path) && QFileInfo(path).size() == contents.size() && readFile(path, contents.size()) == contents;
}

} // namespace

void unpackZip(const QString& zip, const QString& folder) {
    const QSet<QString> names = checkedNamesInZip(zip);
    const QDir target(folder);
    target.mkpath(".");
    for (QDirIterator old(folder, QDir::Files | QDir::Hidden, QDirIterator::Subdirectories); old.hasNext();)
        if (const QString path = old.next(); !names.contains(target.relativeFilePath(path)))
            QFile::remove(path);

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
            reader.fail("'" + reader.name().toStdString() +
                        "' cannot be unpacked: " + file.errorString().toStdString());
    }
}

} // namespace swordsim
