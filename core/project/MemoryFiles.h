#pragma once

#include "core/base/Glossary.h"
#include "core/base/Problem.h"
#include "core/files/ProjectFiles.h"
#include "core/toolchain/Netlist.h"

namespace swordsim {

/// Finds the file of each $readmem that `data` lacks, checks it, and adds it in a form that Verilator reads rightly.
/// Throws Error, with file and line.
void addMemoryFiles(std::map<std::string, QByteArray>& data, const Netlist& netlist, ProjectFiles& files,
                    const Glossary& glossary, Problems& problems);

} // namespace swordsim
