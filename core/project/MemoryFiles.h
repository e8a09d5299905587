#pragma once

#include "core/base/Problem.h"
#include "core/base/SourceMap.h"
#include "core/files/ProjectFiles.h"
#include "core/toolchain/Elaboration.h"

namespace swordsim {

/// Finds the file of each $readmem that `data` lacks, checks it, and adds it in a form that Verilator reads rightly.
/// Throws Error, with file and line.
void addMemoryFiles(std::map<std::string, QByteArray>& data, const Elaboration& elaboration, ProjectFiles& files,
                    const SourceMap& sourceMap, Problems& problems);

} // namespace swordsim
