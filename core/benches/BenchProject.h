#pragma once

#include "core/project/Survey.h"

namespace swordsim {

/// A module, and the file that it is in.
struct ModuleEntry {
    std::string name;
    QString file;

    bool operator==(const ModuleEntry&) const = default;
};

/// The test benches of a folder or of a vendor's project, and the modules that one could be written for.
class BenchProject {
public:
    /// `path` is any that Survey takes. Throws Error.
    explicit BenchProject(const QString& path);

    /// One in the file that was opened comes first, and then the one that the vendor's project has chosen.
    const std::vector<ModuleEntry>& benches() const { return benches_; }
    /// The modules with ports, by name.
    const std::vector<ModuleEntry>& modules() const { return modules_; }
    /// Whether anything puts the design's ports on a board's pins.
    bool hasPins() const;
    /// Makes a module the survey's top. No name stands for the first bench. Throws Error.
    ModuleEntry choose(const std::string& name);

    Findings findings;
    Survey survey;

private:
    QStringList candidates();
    void listModules();

    QStringList candidates_;
    std::vector<ModuleEntry> benches_;
    std::vector<ModuleEntry> modules_;
};

} // namespace swordsim
