#pragma once

#include "core/files/ProjectFiles.h"

namespace swordsim {

/// The design files of the packaged cores in a folder that a project names as an IP repository. From now on `files`
/// may read them. None are listed if the folder lies inside the project's own, or out of reach.
QStringList filesOfRepository(const QString& written, const QString& from, ProjectFiles& files);

/// Whether a path leads through a folder of Vivado's own output, or to a stub or a model that Vivado wrote.
bool isToolOutput(const QString& path);

} // namespace swordsim
