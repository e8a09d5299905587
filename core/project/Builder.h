#pragma once

#include "core/project/Open.h"
#include "core/toolchain/Elaboration.h"

namespace swordsim {

struct BuildOptions {
    OpenRequest request;
    QString output; ///< Becomes a folder for loadDesign().
    QString work;   ///< For generated code. Whatever is in it goes.
    QString cache;
    Parameters parameters;             ///< Of the top module.
    bool trained = false;              ///< Optimize with a profile of the demo script, and take a thumbnail.
    bool withPlainLoop = false;        ///< Also the reference for tests and `swordsim bench`.
    std::vector<std::string> observed; ///< Signals of up to 64 bits that the plain loop reports, as Verilog names them.
};

/// Turns a design's files into a model that can be loaded. Gives the fingerprint of each file that it read. Throws
/// Error, and then the findings hold that error and all else that was found out.
QMap<QString, QByteArray> buildDesign(const BuildOptions& options, Findings& findings);

} // namespace swordsim
