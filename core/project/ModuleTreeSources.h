#pragma once

#include "core/project/SourceFile.h"
#include "core/xilinx/Vendor.h"

namespace swordsim {

/// The paths, and after them what Vivado would have generated or copied: the Verilog of block designs, and the files of
/// packaged cores. Where that is missing, `sources` gets texts of ours. For each module of a block design that cannot
/// be simulated, `broken` says why.
QStringList completeSources(const QStringList& paths, SourceFiles& sources, CoreSupplier& cores,
                            std::map<std::string, Error>& broken);

} // namespace swordsim
