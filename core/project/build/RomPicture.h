#pragma once

#include "core/project/DesignFile.h"

namespace swordsim {

/// Writes each of a design's pictures into `folder` as a file for $readmemh, and returns all their text. Throws Error.
QByteArray writeRoms(const DesignFile& design, const QString& folder);

} // namespace swordsim
