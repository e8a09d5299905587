#pragma once

#include "core/files/DesignFile.h"

namespace swordsim {

/// Each of a design's pictures as text for $readmemh, by the name of its file. Throws Error.
std::map<std::string, QByteArray> romWords(const DesignFile& design, ProjectFiles& files);

} // namespace swordsim
