#pragma once

#include "core/design/Design.h"

#include <QStringList>

namespace swordsim {

/// One spelling for each file, whether or not it exists.
QString canonicalPath(const QString& path);
/// Its files are then resources, which cannot be written.
bool isBuiltIn(const Design& design);
/// The file of a place that the design's catalog names.
QString sourcePath(const Design& design, const Location& where);
/// Where an instance is made, or else where the first signal that an expression reads is declared. A pin stands for the
/// port on it.
std::optional<Location> declarationOf(const Design& design, const std::string& source);

} // namespace swordsim
