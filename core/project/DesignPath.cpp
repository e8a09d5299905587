#include "core/project/DesignPath.h"

#include "core/base/Error.h"
#include "core/files/Paths.h"
#include "core/project/Zip.h"
#include "core/toolchain/BuildCache.h"

namespace swordsim {
namespace {

QString unpackedFolderOf(const QString& zip) {
    const QDir zips = BuildCache::usersFolder("zips");
    QString folder = zips.filePath(fingerprint(zip.toUtf8()).left(16));
    {
        const auto lock = BuildCache::lock(folder);
        unpackZip(zip, folder);
        BuildCache::markAsUsed(folder);
    }
    BuildCache::trim(zips);
    // Most zips are made of a folder, and not of the files in it.
    for (QStringList names = namesIn(folder); names.size() == 1 && isFolder(folder + '/' + names[0]);
         names = namesIn(folder))
        folder += '/' + names[0];
    return realPath(folder);
}

} // namespace

DesignPath::Kind DesignPath::kindOf(const QString& path) {
    if (isFolder(path))
        return Kind::Folder;
    if (!isFile(path))
        throw Error({path.toStdString()}, "there is no such file or folder");
    if (QFileInfo(path).fileName().toLower() == "design.toml")
        return Kind::DesignFile;
    if (hasSuffix(path, {"xpr", "xise"}))
        return Kind::VendorProject;
    if (hasSuffix(path, {"v", "sv"}))
        return Kind::Source;
    if (hasSuffix(path, {"zip"}))
        return Kind::Zip;
    throw Error({path.toStdString()},
                "is not a design; open a folder, a .zip, a .v or .sv file, a design.toml, an .xpr or an .xise");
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

QString designNamedIn(const QString& file, const Quoted& path) {
    const QString written = QString::fromStdString(path.text);
    const QString from = realPath(QFileInfo(file).path());
    QString design = QDir::cleanPath(from + '/' + written);
    const QString real = realPath(design);
    const bool isInside = (real + '/').startsWith(from + '/');
    const bool isBehindLink = !real.isEmpty() && real != design && !isInside;
    if (QDir::isAbsolutePath(written) || isBehindLink)
        throw Error(path.where, "name the design by a relative path, with no link on the way");

    const auto marksDesign = [](const QString& name) {
        return name.toLower() == "design.toml" || hasSuffix(name, {"v", "sv", "xpr", "xise"});
    };
    const QString folder = isFile(design) ? QFileInfo(design).path() : design;
    const bool isAbove = folder == "/" || from.startsWith(folder + '/');
    if (isAbove && std::ranges::none_of(namesIn(folder), marksDesign))
        throw Error(path.where,
                    "'" + path.text + "' is a folder above this file, and no design; name the design's own folder");
    return design;
}

QString folderOfDesign(const QString& path) {
    return DesignPath(path).folder;
}

} // namespace swordsim
