#pragma once

#include "core/model/Glossary.h"
#include "core/project/Problem.h"
#include "core/project/ProjectFiles.h"
#include "core/project/build/Netlist.h"

namespace swordsim {

/// Finds the file of each $readmem that `data` lacks, checks it, and adds it in a form that Verilator reads rightly.
/// Throws Error, with file and line.
void addMemoryFiles(std::map<std::string, QByteArray>& data, const Netlist& netlist, ProjectFiles& files,
                    const Glossary& glossary, Problems& problems);

} // namespace swordsim
