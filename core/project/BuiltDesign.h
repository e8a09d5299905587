#pragma once

#include "core/engine/Design.h"

#include <QString>

namespace swordsim {

/// The files in a built design's folder, beside its design.toml and its ROM files.
namespace built {
constexpr const char* model = "model.so";
constexpr const char* probe = "probe.so";
constexpr const char* plainLoop = "plain-loop";
constexpr const char* demo = "demo.script";
constexpr const char* thumbnail = "thumbnail.png";
constexpr const char* record = "build.json";
} // namespace built

/// What the build found out, so that loading needs no Verilator.
struct BuildRecord {
    std::vector<Signal> all;
    std::map<std::string, std::string> bindings; ///< For each bound pin of the board, the port bit on it.
};

void writeBuildRecord(const QString& folder, const BuildRecord& record);
/// The design takes the folder's name. Throws Error.
DesignPtr loadDesign(const QString& folder, const QString& library = built::model);

} // namespace swordsim
