#pragma once

#include "core/design/Manifest.h"

#include <QString>

namespace swordsim {

/// Adds values and tables to `folder`/design.toml, which it makes if there is none. Of those that the file has already,
/// it changes only the outline. All other text stays byte for byte. If the file lists inspectors of its own for
/// `board`, they go there. Throws Error, and then changes nothing.
void saveInspectors(const QString& folder, const std::string& board, const std::vector<Manifest::Value>& values,
                    const std::vector<Manifest::Table>& tables);

} // namespace swordsim
