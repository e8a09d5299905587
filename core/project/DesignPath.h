#pragma once

#include "core/files/ProjectFiles.h"

namespace swordsim {

/// What a path that the user opens stands for.
struct DesignPath {
    enum class Kind { Folder, DesignFile, VendorProject, Source, Zip };

    /// A zip is unpacked into the cache, and can reach nothing outside itself. Throws Error.
    explicit DesignPath(const QString& path, Reach reach = Reach::NamedFiles);

    /// It looks into no file. Throws Error if the path is no design.
    static Kind kindOf(const QString& path);

    Kind kind;
    Reach reach;
    QString opened; ///< The absolute path of the folder or the file.
    QString folder; ///< Where the design's files are.
    QString name;
};

/// The design's folder, for any path that DesignPath takes. Throws Error for any other.
QString folderOfDesign(const QString& path);

} // namespace swordsim
