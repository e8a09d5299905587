#pragma once

#include "core/design/Manifest.h"
#include "core/files/Findings.h"
#include "core/files/ProjectFiles.h"
#include "core/verilog/Modules.h"

namespace swordsim {

struct CoreContext;

/// What an .xpr or an .xise says. Paths are absolute, and their files exist.
struct VendorProject {
    /// What the vendor's simulator would be given.
    struct Simulation {
        Quoted top;
        QStringList sources; ///< The design's and the test benches'. Those that the vendor found unused come last.
        QStringList macros;
        Quoted runTime; ///< Such as 1000ns; empty if the project does not say.
    };

    Quoted top;
    std::string part;
    QStringList sources; ///< Verilog, SystemVerilog and their headers.
    QStringList constraints;
    QStringList others;   ///< Core descriptors, netlists, VHDL, schematics and block designs.
    QStringList packaged; ///< The files of packaged cores in repositories outside the project's folder.
    bool isIse = false;
    QStringList macros;                     ///< NAME or NAME=TEXT.
    std::map<std::string, Quoted> generics; ///< Values for the top's parameters, unchecked.
    Simulation simulation;
};

/// Listed files that are missing go to `problems`. Throws Error, with file and line.
VendorProject readVendorProject(const QString& path, ProjectFiles& files, Problems& problems);

/// Our own models in the place of the vendor's cores, primitives and closed netlists.
class CoreSupplier {
public:
    /// A module that is instantiated, and either not defined or only an empty shell.
    struct Wanted {
        std::string name;
        const verilog::Code& code; ///< The whole design, preprocessed.
        std::vector<std::pair<const verilog::Module*, const verilog::Instance*>> uses; ///< Each in its parent.
        const verilog::Module* shell = nullptr;
    };
    struct Supply {
        QByteArray verilog; ///< Without macros. It may instantiate other modules that can be supplied.
        std::map<std::string, QByteArray> data; ///< By the name that its $readmemh gives.
    };

    /// `project` is null for a plain folder. All four must outlive the supplier.
    CoreSupplier(ProjectFiles& files, const VendorProject* project, const Choices& choices, Findings& findings);

    /// For a simulator that has delays: the models of clock managers then make their clocks themselves.
    void useTimedClocks();

    /// True if a descriptor defines this module, so that the Verilog that the vendor generated for it is left out.
    bool describes(const std::string& module);

    /// The block designs that the project lists, or else those in the folder.
    QStringList blockDesigns() const;
    /// The module of a block design, for one whose generated Verilog is missing. Throws Error, with file and line.
    std::string verilogOfBlockDesign(const QString& path, bool needsWrapper);

    /// The Verilog files that may hold a module of a packaged core, the likeliest first. `user` is the file that needs
    /// it.
    QStringList spareSources(const std::string& module, const QString& user);
    /// Whether there is an EDIF file of this name.
    bool hasNetlist(const std::string& module) const;
    /// ISE looks for a module that the project does not list in the file of that name beside the project.
    std::optional<QString> unlistedSource(const std::string& module) const;

    /// A core that is not the vendor's: a module with values for its parameters.
    struct PackagedCore {
        std::string module;
        std::string parameters; ///< As they stand in an instance, with their `#`.
    };
    /// By the names under which the design uses them.
    const std::map<std::string, PackagedCore>& packagedCores();

    /// Adds to the findings what it supplies, and what it must ask. If it has nothing, it may add an error that says
    /// why; otherwise the module is reported as missing, or a shell as empty. Locations may be those of tokens.
    std::optional<Supply> supply(const Wanted& wanted);

private:
    std::shared_ptr<CoreContext> context_;
};

} // namespace swordsim
