#pragma once

#include "core/project/build/Harness.h"

namespace swordsim {

struct BuildOptions {
    QString source; ///< The folder with design.toml.
    QString output; ///< Becomes a folder for loadDesign().
    QString work;   ///< For generated code. Whatever is in it goes.
    QString cache;
    Parameters parameters;       ///< Of the top module.
    bool trained = false;        ///< Optimize with a profile of the demo script, and take a thumbnail.
    bool withProbe = false;      ///< Also the build that shows the wires.
    bool withPlainLoop = false;  ///< Also the yardstick of `swordsim bench`.
    bool publicEvalOnly = false; ///< As if this version of Verilator were unknown.
};

/// Turns a design's files into a model that can be loaded. Throws Error.
void buildDesign(const BuildOptions& options);

} // namespace swordsim
