#include "core/base/Translated.h"
#include "core/xilinx/ForeignSources.h"
#include "core/xilinx/ProjectListing.h"
#include "core/xilinx/Repository.h"
#include "core/xilinx/Vendor.h"

namespace swordsim {
namespace {

QStringList* listForSuffix(VendorProject& project, const QString& suffix) {
    static const QStringList sources{"v", "sv", "vh", "svh", "vf", "h", "inc"};
    static const QStringList others{"xci",  "xcix", "xco", "ngc",  "edf", "edn",
                                    "edif", "dcp",  "vhd", "vhdl", "sch", "bd"};
    if (sources.contains(suffix))
        return &project.sources;
    if (suffix == "xdc" || suffix == "ucf")
        return &project.constraints;
    return others.contains(suffix) ? &project.others : nullptr;
}

/// The vendor's tools turn schematics and block designs into Verilog, which the project file does not list.
void addGeneratedSources(VendorProject& project, const QFileInfo& drawing, ProjectFiles& files) {
    if (drawing.suffix().toLower() == "sch") {
        if (const auto verilog = files.locateListed(drawing.completeBaseName() + ".vf", drawing.path()))
            project.sources.append(*verilog);
        return;
    }
    for (const QString& path : files.withSuffix({"v", "xci"})) {
        const QString inProject = "/" + files.folder().relativeFilePath(path);
        if (inProject.contains("/bd/" + drawing.completeBaseName() + "/") && !looksIncidental(inProject))
            listForSuffix(project, QFileInfo(path).suffix().toLower())->append(path);
    }
}

/// A file that is missing is no fault here: most belong to test benches that nobody is going to run.
void addSimulation(VendorProject& project, const ProjectListing& listing, const QString& folder, ProjectFiles& files) {
    VendorProject listed;
    for (const ProjectListing::File& file : listing.simulationFiles) {
        const QString suffix = file.path.section('.', -1).toLower();
        const std::optional<QString> found = files.locateListed(file.path, folder);
        if (found && (suffix == "sch" || suffix == "bd"))
            addGeneratedSources(listed, QFileInfo(*found), files);
        else if (found && listForSuffix(listed, suffix) == &listed.sources)
            listed.sources.append(*found);
    }
    listed.sources.removeDuplicates();
    project.simulation = {listing.simulationTop, listed.sources, listing.macros + listing.simulationMacros,
                          listing.runTime};
}

} // namespace

VendorProject readVendorProject(const QString& path, ProjectFiles& files, Problems& problems) {
    const bool isIse = path.endsWith(".xise", Qt::CaseInsensitive);
    const auto parse = isIse ? parseXise : parseXpr;
    const ProjectListing listing = parse(files.read(path), path);
    const QString folder = QFileInfo(path).absolutePath();
    VendorProject project{.top = listing.top,
                          .part = listing.part,
                          .isIse = isIse,
                          .macros = listing.macros,
                          .generics = listing.generics};
    addSimulation(project, listing, folder, files);

    for (const ProjectListing::File& file : listing.files) {
        const QString suffix = file.path.section('.', -1).toLower();
        QStringList* list = listForSuffix(project, suffix);
        // A listed file of data is looked for too, so that $readmem may read it wherever it lies.
        std::optional<QString> found = files.locateListed(file.path, folder);
        if (!list)
            continue;
        if (!found && suffix == "xci")
            found = files.locateListed(file.path + 'x', folder);
        if (found)
            list->append(*found);
        else if (suffix != "dcp")
            problems.push_back({Problem::Severity::Warning, file.where,
                                translated("the project lists %1, which is missing", QDir::cleanPath(file.path))});
        if (found && (suffix == "sch" || suffix == "bd"))
            addGeneratedSources(project, QFileInfo(*found), files);
    }
    for (const QString& repository : listing.repositories)
        project.packaged += filesOfRepository(repository, folder, files);
    for (QStringList* list : {&project.sources, &project.constraints, &project.others, &project.packaged})
        list->removeDuplicates();
    // Of two definitions of a module, Vivado takes the one that was added later.
    if (!isIse)
        std::ranges::reverse(project.sources);

    const QString top = QString::fromStdString(project.top.text);
    const auto isTop = [&](const QString& file) { return isNamedAfter(file, top); };
    if (!top.isEmpty() && std::ranges::none_of(project.sources, isTop))
        if (const auto why = whyForeign(top, project.others, files))
            throw Error(project.top.where, translated("the top module cannot be simulated: %1", *why));
    return project;
}

} // namespace swordsim
