#pragma once

#include "core/design/Design.h"
#include "core/project/WiringRecord.h"

#include <QString>

namespace swordsim {

/// The files in a built design's folder, beside its design.toml and its ROM files.
namespace built {
constexpr const char* model = "model.so";
constexpr const char* plainLoop = "plain-loop";
constexpr const char* demo = "demo.script";
constexpr const char* thumbnail = "thumbnail.png";
constexpr const char* record = "build.record";
constexpr const char* circuit = "circuit.record";
} // namespace built

/// What the build found out, so that loading needs no Verilator.
struct BuildRecord {
    std::string name;
    std::string board;
    std::int64_t clockHz = 1;
    std::vector<Signal> all;
    std::vector<ModuleInstance> instances;
    WiringRecord wiring;
    SourceMap sourceMap;

    void fields(auto& record) { record(name, board, clockHz, all, instances, wiring, sourceMap.files); }
};

void writeBuildRecord(const QString& folder, const BuildRecord& record);

struct LoadOptions {
    QString sourceFolder;
    QString library = built::model;
};

/// Throws Error.
DesignPtr loadDesign(const QString& folder, const LoadOptions& options = {});

} // namespace swordsim
