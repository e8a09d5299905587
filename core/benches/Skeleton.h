#pragma once

#include "core/benches/BenchProject.h"

namespace swordsim {

/// The text of a test bench called `bench` for a module of `source`: its signals, its clock and reset, and room for
/// the stimulus. Throws Error if there is no such module.
std::string benchSkeleton(std::string_view source, const std::string& module, const std::string& bench);

/// Writes that into a new file of the project's folder, beside the module where it can. Throws Error.
ModuleEntry writeBenchSkeleton(BenchProject& project, const ModuleEntry& module);

} // namespace swordsim
