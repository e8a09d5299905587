#pragma once

#include "core/files/ProjectFiles.h"

namespace swordsim {

/// Whether a file's name, without its ending and in any letter case, is `module`.
bool isNamedAfter(const QString& path, const QString& module);

bool isEdifFile(const QString& path);
constexpr qint64 largestNetlist = 64 << 20;

/// If one of `candidates` defines the module as VHDL, a schematic or a netlist: a sentence that starts
/// with the module's name, and says so and what the user can do.
std::optional<std::string> whyForeign(const QString& module, const QStringList& candidates, ProjectFiles& files);

} // namespace swordsim
