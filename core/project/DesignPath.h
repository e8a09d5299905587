#pragma once

#include "core/base/Quoted.h"
#include "core/files/ProjectFiles.h"

namespace swordsim {

/// What a path that the user opens stands for.
struct DesignPath {
    enum class Kind { Folder, DesignFile, VendorProject, Source, Zip };

    /// A zip is unpacked into the cache, and can reach nothing outside itself. Throws Error.
    explicit DesignPath(const QString& path, Reach reach = Reach::NamedFiles);

    /// It looks into no file. Throws Error if the path is no design.
    static Kind kindOf(const QString& path);

    /// Lists the folder. Throws Error.
    ProjectFiles listFiles() const;

    Kind kind;
    Reach reach;
    QString opened; ///< The absolute path of the folder or the file.
    QString folder; ///< Where the design's files are.
    QString name;
};

/// The design that a file such as a lesson names. Throws Error for an absolute path, for a path through a link, and for
/// a folder above the file that is no design itself: any of these could open the user's own files to a design.
QString designNamedIn(const QString& file, const Quoted& path);

} // namespace swordsim
