#include "core/files/Files.h"

#include "core/base/Error.h"
#include "core/base/Translated.h"
#include "core/board/Frame.h"
#include "core/files/Paths.h"
#include "core/files/Text.h"

#include <QDir>

namespace swordsim {
namespace {

[[noreturn]] void fail(const QString& path, const std::string& why) {
    throw Error({path.toStdString()}, why);
}

[[noreturn]] void failToWrite(const QFileDevice& file) {
    fail(file.fileName(), translated("cannot be written: %1", file.errorString()));
}

} // namespace

QByteArray readFile(const QString& path, qint64 limit) {
    // QFile cannot open a name in GBK by itself.
    const std::unique_ptr<FILE, int (*)(FILE*)> chinese(
        QFile::exists(path) ? nullptr : std::fopen(nativePath(path).c_str(), "rbe"), std::fclose);
    QFile file(path);
    if (!(chinese ? file.open(chinese.get(), QIODevice::ReadOnly) : file.open(QIODevice::ReadOnly)))
        fail(path, translated("cannot be read: %1", file.errorString()));
    // A pipe or a device has no size to go by.
    QByteArray contents = file.size() > limit ? QByteArray() : file.size() > 0 ? file.readAll() : file.read(limit + 1);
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
