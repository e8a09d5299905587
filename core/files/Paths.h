#pragma once

#include <QStringList>

#include <filesystem>

namespace swordsim {

// A zip from a Chinese Windows leaves names in GBK on the disk, and Qt's own classes cannot open those. These functions
// and readFile() know such a file by its readable name.

/// The readable form of a path that the system gave.
QString decodePath(const std::filesystem::path& native);
/// The path as it is on the disk.
std::filesystem::path nativePath(const QString& path);

/// Absolute, and with every link followed. Empty if there is no such file or folder.
QString realPath(const QString& path);
bool isFile(const QString& path);
bool isFolder(const QString& path);
/// Of the files and folders in a folder that are not hidden, sorted.
QStringList namesIn(const QString& folder);

/// Whether a path has one of these endings, such as "xdc", in any letter case.
bool hasSuffix(const QString& path, const QStringList& suffixes);

} // namespace swordsim
