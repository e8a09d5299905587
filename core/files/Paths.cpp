#include "core/files/Paths.h"

#include "core/files/Text.h"

#include <QFileInfo>

namespace swordsim {
namespace {

bool isOnDisk(const std::filesystem::path& path) {
    std::error_code failure;
    return exists(symlink_status(path, failure));
}

} // namespace

QString decodePath(const std::filesystem::path& native) {
    QStringList steps;
    for (const QByteArray& step : QByteArray::fromStdString(native.native()).split('/'))
        steps.append(decodeText(step));
    return steps.join('/');
}

std::filesystem::path nativePath(const QString& path) {
    std::filesystem::path plain = path.toStdString();
    const bool isAscii = std::ssize(plain.native()) == path.size();
    if (isAscii || isOnDisk(plain))
        return plain;

    std::filesystem::path native;
    for (const std::filesystem::path& step : plain) {
        const std::filesystem::path chinese = inGbk(QString::fromStdString(step.native())).toStdString();
        const bool isChinese = !isOnDisk(native / step) && isOnDisk(native / chinese);
        native /= isChinese ? chinese : step;
    }
    return native;
}

QString realPath(const QString& path) {
    std::error_code failure;
    return decodePath(canonical(nativePath(path), failure));
}

bool isFile(const QString& path) {
    // The sources of the built-in designs are resources of the program.
    if (path.startsWith(":/"))
        return QFileInfo(path).isFile();
    std::error_code failure;
    return is_regular_file(nativePath(path), failure);
}

bool isFolder(const QString& path) {
    std::error_code failure;
    return is_directory(nativePath(path), failure);
}

QStringList namesIn(const QString& folder) {
    QStringList names;
    std::error_code failure;
    for (const auto& entry : std::filesystem::directory_iterator(nativePath(folder), failure))
        if (const QString name = decodePath(entry.path().filename()); !name.startsWith('.'))
            names.append(name);
    names.sort();
    return names;
}

bool hasSuffix(const QString& path, const QStringList& suffixes) {
    const qsizetype dot = path.lastIndexOf('.');
    return dot >= 0 && suffixes.contains(path.mid(dot + 1), Qt::CaseInsensitive);
}

} // namespace swordsim
