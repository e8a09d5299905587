#pragma once

#include "core/files/DesignFile.h"
#include "core/project/DesignPath.h"
#include "core/project/SourceFile.h"
#include "core/xilinx/Constraints.h"
#include "core/xilinx/Vendor.h"

namespace swordsim {

class ModuleTree;

/// The parts of a design: what design.toml or the vendor's project file names, and else what its folder holds.
class Survey {
public:
    /// `path` is any that DesignPath takes. For a simulation it stops before the top, and the caller fills in `needed`
    /// and the recipe's top. Throws Error.
    Survey(const QString& path, const Choices& choices, Findings& findings, Reach reach = Reach::NamedFiles,
           Purpose purpose = Purpose::Board);

    /// The code of the problem that names the project files in a folder's subfolders.
    static constexpr const char* projectsCode = "PROJECTS";

    Purpose purpose;
    DesignPath opened;
    ProjectFiles files;
    DesignFile design; ///< With the choices in it, and with its top.
    Choices choices;
    Parameters parameters; ///< Of the top. The choices come before design.toml, and that before the project file.
    std::optional<VendorProject> project;
    SourceFiles sources{files, purpose};
    std::optional<CoreSupplier> cores;
    QStringList needed; ///< The sources of the top, each after those that it needs.
    std::vector<Placement> placements;

private:
    void warnOfLinks(Problems& problems) const;
    void pointToProjects(Problems& problems) const;
    void readProject(Findings& findings);
    QStringList candidateSources();
    std::vector<std::string> rankTops(const ModuleTree& tree);
    [[noreturn]] void failForLackOfTop() const;
    void takeGenerics(Problems& problems);
    bool declaresParameter(const std::string& module, const std::string& name);
    void readConstraints(const std::vector<std::string>& ports);
    std::vector<Placement> placementsIn(const QString& path);
    QStringList constraintFiles();
};

} // namespace swordsim
