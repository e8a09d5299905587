#include "core/files/Files.h"

#include "core/base/Error.h"
#include "core/base/Translated.h"
#include "core/board/Frame.h"
#include "core/files/Paths.h"
#include "core/files/Text.h"

#include <QDir>

#include <cstdio>
#include <unistd.h>

namespace swordsim {
namespace {

[[noreturn]] void fail(const QString& path, const std::string& why) {
    throw Error({path.toStdString()}, why);
}

[[noreturn]] void failToWrite(const QFileDevice& file) {
    fail(file.fileName(), translated("cannot be written: %1", file.errorString()));
}

/// QSaveFile cannot name such a file, so this takes the same steps: write beside it, and rename when all is on the
/// disk.
void writeFileWithGbkName(const QString& path, const std::filesystem::path& native, const QByteArray& contents) {
    const std::string part = native.native() + ".part";
    const std::unique_ptr<FILE, int (*)(FILE*)> file(std::fopen(part.c_str(), "wbe"), std::fclose);
    const auto size = static_cast<std::size_t>(contents.size());
    const bool isWritten = file && std::fwrite(contents.data(), 1, size, file.get()) == size &&
                           std::fflush(file.get()) == 0 && fsync(fileno(file.get())) == 0;
    if (isWritten && std::rename(part.c_str(), native.c_str()) == 0)
        return;
    const std::string why = std::generic_category().message(errno);
    std::remove(part.c_str());
    fail(path, translated("cannot be written: %1", why));
}

} // namespace

QByteArray readFile(const QString& path, qint64 limit) {
    // QFile cannot open a name in GBK by itself.
    const std::unique_ptr<FILE, int (*)(FILE*)> chinese(
        QFile::exists(path) ? nullptr : std::fopen(nativePath(path).c_str(), "rbe"), std::fclose);
    QFile file(path);
    if (!(chinese ? file.open(chinese.get(), QIODevice::ReadOnly) : file.open(QIODevice::ReadOnly)))
        fail(path, translated("cannot be read: %1", file.errorString()));
    QByteArray contents;
    // A pipe or a device has no size to go by.
    if (file.size() == 0)
        contents = file.read(limit + 1);
    else if (file.size() <= limit)
        contents = file.readAll();
    if (std::max<qint64>(file.size(), contents.size()) > limit)
        fail(path, translated("is larger than the limit of %1 MB", limit >> 20));
    return contents;
}

QString readText(const QString& path, qint64 limit) {
    return decodeText(readFile(path, limit));
}

OutputFile::OutputFile(const QString& path) : QSaveFile(path) {
    // Renaming a finished file over a device or a pipe would destroy it.
    if (const QFileInfo existing(path); existing.exists() && !existing.isFile())
        fail(path, translated("cannot be written: it is not an ordinary file"));
    if (!open(QIODevice::WriteOnly))
        failToWrite(*this);
}

void OutputFile::finish() {
    // commit() does not notice a failure to write the last buffer.
    if (!flush() || !commit())
        failToWrite(*this);
}

void writeFile(const QString& path, const QByteArray& contents) {
    if (const std::filesystem::path native = nativePath(path); native != path.toStdString())
        return writeFileWithGbkName(path, native, contents);
    OutputFile file(path);
    file.write(contents);
    file.finish();
}

void makeEmptyFolder(const QString& path) {
    if (!QDir().mkpath(path) || !QDir(path).isEmpty())
        fail(path, translated("must be a new or empty folder that can be written to"));
}

QImage asImage(const Frame& frame) {
    return {reinterpret_cast<const uchar*>(frame.pixels.data()), frame.width, frame.height, QImage::Format_RGB32};
}

void writePng(OutputFile& file, const QImage& image) {
    if (!image.save(&file, "PNG"))
        failToWrite(file);
    file.finish();
}

} // namespace swordsim
