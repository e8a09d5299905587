#pragma once

#include "core/project/Open.h"

namespace swordsim {

using Parameters = std::map<std::string, std::int64_t>;

struct BuildOptions {
    OpenRequest request;
    QString output; ///< Becomes a folder for loadDesign().
    QString work;   ///< For generated code. Whatever is in it goes.
    QString cache;
    Parameters parameters;       ///< Of the top module.
    bool trained = false;        ///< Optimize with a profile of the demo script, and take a thumbnail.
    bool withProbe = false;      ///< Also the build that shows the wires.
    bool withPlainLoop = false;  ///< Also the baseline of `swordsim bench`.
    bool publicEvalOnly = false; ///< As if this version of Verilator were unknown.
};

/// Turns a design's files into a model that can be loaded. Gives the fingerprint of each file that it read. Throws
/// Error, and then the findings hold that error and all else that was found out.
QMap<QString, QByteArray> buildDesign(const BuildOptions& options, Findings& findings);

/// Adds the build that shows the wires to a design that was built without it. Throws Error.
void buildProbe(const BuildOptions& options);

} // namespace swordsim
