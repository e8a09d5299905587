#pragma once

#include "core/files/DesignFile.h"
#include "core/project/SourceFile.h"
#include "core/xilinx/Constraints.h"
#include "core/xilinx/Vendor.h"

namespace swordsim {

/// The parts of a design: what design.toml or the vendor's project file names, and else what its folder holds.
class Survey {
public:
    /// `path` is a folder, a design.toml, an .xpr or an .xise. Throws Error.
    Survey(const QString& path, const Choices& choices, Findings& findings);

    ProjectFiles files;
    DesignFile design; ///< With the choices in it, and with its top.
    Choices choices;
    std::optional<VendorProject> project;
    SourceFiles sources{files};
    std::optional<CoreSupplier> cores;
    QStringList needed; ///< The sources of the top, each after those that it needs.
    std::vector<Placement> placements;

private:
    void readProject(const QString& path, Findings& findings);
    void readConstraints(const std::vector<std::string>& ports);
    std::vector<Placement> placementsIn(const QString& path);
    QStringList constraintFiles() const;
};

/// The design's folder, for any path that Survey takes. Throws Error for any other.
QString folderOfDesign(const QString& path);

} // namespace swordsim
