#pragma once

#include "core/teaching/Mark.h"

namespace swordsim {

/// Everything in a class's folder but hidden files and the `ignored` paths, in the order of the names. What is neither
/// a folder nor a zip is listed with a refusal, so that no student is left out in silence. Throws Error if there is
/// nothing to mark.
std::vector<HandIn> findHandIns(const QString& folder, QStringList ignored);

} // namespace swordsim
