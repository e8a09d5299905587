#pragma once

#include "core/base/Problem.h"
#include "core/base/SourceMap.h"
#include "core/files/ProjectFiles.h"
#include "core/schedule/Plan.h"

namespace swordsim {

/// Finds the file of each $readmem that `data` lacks, checks it, and adds it in a form that Verilator reads rightly.
/// Throws Error, with file and line.
void addMemoryFiles(std::map<std::string, QByteArray>& data, const schedule::Plan& plan, ProjectFiles& files,
                    const SourceMap& sourceMap, Problems& problems);

} // namespace swordsim
