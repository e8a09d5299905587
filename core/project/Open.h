#pragma once

#include "core/design/Design.h"
#include "core/files/Findings.h"
#include "core/files/ProjectFiles.h"

#include <stop_token>

namespace swordsim {

struct OpenRequest {
    QString path;    ///< A folder, a zip, a Verilog file, a design.toml, an .xpr or an .xise.
    Choices choices; ///< These come before design.toml's.
    std::stop_token stop;
    /// Called on the opening thread with what it does next, and the share of the work that is done.
    std::function<void(const QString& step, double done)> onProgress;
    Reach reach = Reach::NamedFiles;
};

struct Opened {
    DesignPtr design; ///< Null if it failed, which the findings explain, or was stopped.
    Findings findings;
};

/// The folder in which compiled models are kept by their content.
QString modelCache();

/// Finds a design's parts, builds it unless the cache has it, and loads it. It takes seconds, may be called on any
/// thread, and changes nothing in the design's folder.
Opened openDesign(const OpenRequest& request);

} // namespace swordsim
