#include "core/project/DesignPath.h"

#include "core/base/Error.h"
#include "core/base/Translated.h"
#include "core/files/Paths.h"
#include "core/project/Zip.h"
#include "core/toolchain/BuildCache.h"

namespace swordsim {
namespace {

bool isProjectFileName(const QString& name) {
    return name.toLower() == "design.toml" || hasSuffix(name, {"xpr", "xise"});
}

/// Most zips are made of a folder, and not of the files in it. A hand-in often has a report beside the project's
/// folder.
QString designFolderInZip(QString folder) {
    for (QStringList names = namesIn(folder); names.size() == 1 && isFolder(folder + '/' + names[0]);
         names = namesIn(folder))
        folder += '/' + names[0];

    const ProjectFiles files(folder);
    const QStringList needed = files.withSuffix({"v", "sv", "xdc", "ucf", "coe", "mem"});
    for (const QString& path : files.all()) {
        const QFileInfo file(path);
        const auto liesBelow = [&](const QString& other) { return other.startsWith(file.path() + '/'); };
        if (isProjectFileName(file.fileName()) && std::ranges::all_of(needed, liesBelow))
            return file.path();
    }
    return folder;
}

QString unpackedFolderOf(const QString& zip) {
    const QDir zips = BuildCache::usersFolder("zips");
    const QString folder = zips.filePath(fingerprint(zip.toUtf8()).left(16));
    {
        const auto lock = BuildCache::lock(folder);
        unpackZip(zip, folder);
        BuildCache::markAsUsed(folder);
    }
    BuildCache::trim(zips);
    return realPath(designFolderInZip(folder));
}

} // namespace

DesignPath::Kind DesignPath::kindOf(const QString& path) {
    if (isFolder(path))
        return Kind::Folder;
    if (!isFile(path))
        throw Error({path.toStdString()}, translated("there is no such file or folder"));
    if (QFileInfo(path).fileName().toLower() == "design.toml")
        return Kind::DesignFile;
    if (hasSuffix(path, {"xpr", "xise"}))
        return Kind::VendorProject;
    if (hasSuffix(path, {"v", "sv"}))
        return Kind::Source;
    if (hasSuffix(path, {"zip"}))
        return Kind::Zip;
    throw Error(
        {path.toStdString()},
        translated("is not a design; open a folder, a .zip, a .v or .sv file, a design.toml, an .xpr or an .xise"));
}

DesignPath::DesignPath(const QString& path, Reach reach) : kind(kindOf(path)), reach(reach) {
    const QFileInfo file(path);
    folder = realPath(kind == Kind::Folder ? path : file.path());
    opened = kind == Kind::Folder ? folder : QDir::cleanPath(folder + '/' + file.fileName());
    const bool isNamedByFolder = kind == Kind::Folder || kind == Kind::DesignFile;
    name = isNamedByFolder ? QFileInfo(folder).fileName() : file.completeBaseName();
    if (kind == Kind::Zip) {
        folder = unpackedFolderOf(opened);
        this->reach = Reach::FolderOnly;
    }
}

ProjectFiles DesignPath::listFiles() const {
    // A single file may lie in the home folder or among the downloads, with any number of other things.
    constexpr int depthRoundSingleFile = 2;
    if (kind == Kind::Source && std::ranges::none_of(namesIn(folder), isProjectFileName))
        return ProjectFiles(folder, reach, depthRoundSingleFile);
    return ProjectFiles(folder, reach);
}

QString designNamedIn(const QString& file, const Quoted& path) {
    const QString written = QString::fromStdString(path.text);
    const QString from = realPath(QFileInfo(file).path());
    QString design = QDir::cleanPath(from + '/' + written);
    const QString real = realPath(design);
    const bool isInside = (real + '/').startsWith(from + '/');
    const bool isBehindLink = !real.isEmpty() && real != design && !isInside;
    if (QDir::isAbsolutePath(written) || isBehindLink)
        throw Error(path.where, translated("name the design by a relative path, with no link on the way"));

    const auto marksDesign = [](const QString& name) {
        return isProjectFileName(name) || hasSuffix(name, {"v", "sv"});
    };
    const QString folder = isFile(design) ? QFileInfo(design).path() : design;
    const bool isAbove = folder == "/" || from.startsWith(folder + '/');
    if (isAbove && std::ranges::none_of(namesIn(folder), marksDesign))
        throw Error(
            path.where,
            translated("'%1' is a folder above this file, and no design; name the design's own folder", path.text));
    return design;
}

} // namespace swordsim
