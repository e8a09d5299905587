#include "core/project/Survey.h"

#include "core/project/ModuleTree.h"
#include "core/xilinx/ForeignSources.h"

namespace swordsim {
namespace {

bool isProjectFile(const QString& path) {
    return path.endsWith(".xpr", Qt::CaseInsensitive) || path.endsWith(".xise", Qt::CaseInsensitive);
}

QString lowerCase(const std::string& name) {
    return QString::fromStdString(name).toLower();
}

QSet<QString> portsAmong(const std::vector<Placement>& placements, const std::vector<std::string>& ports) {
    QSet<QString> placed;
    for (const Placement& placement : placements)
        placed.insert(lowerCase(placement.port));
    QSet<QString> found;
    for (const std::string& port : ports)
        if (placed.contains(lowerCase(port)))
            found.insert(lowerCase(port));
    return found;
}

} // namespace

QString folderOfDesign(const QString& path) {
    const QFileInfo file(path);
    if (!file.exists())
        throw Error({path.toStdString()}, "there is no such file or folder");
    if (!file.isDir() && !isProjectFile(path) && file.fileName() != "design.toml")
        throw Error({path.toStdString()}, "is not a design; open its folder, its design.toml, an .xpr or an .xise");
    return QDir(file.isDir() ? path : file.path()).canonicalPath();
}

Survey::Survey(const QString& path, const Choices& given, Findings& findings)
    : files(folderOfDesign(path)), design(DesignFile::readIn(files, given)), choices(given) {
    Recipe& recipe = design.recipe;
    findings.folder = files.folder().path();
    findings.name = (isProjectFile(path) ? QFileInfo(path).completeBaseName() : files.folder().dirName()).toStdString();
    choices.memories.insert(recipe.memories.begin(), recipe.memories.end());
    if (isProjectFile(path) || recipe.sources.empty())
        readProject(path, findings);
    cores.emplace(files, project ? &*project : nullptr, choices, findings);

    for (const Quoted& source : project ? std::vector<Quoted>() : recipe.sources)
        needed.append(design.locate(source, files));
    const QStringList candidates = project            ? project->sources
                                   : needed.isEmpty() ? files.withSuffix({"v", "sv", "vf", "vh", "svh"})
                                                      : needed;
    ModuleTree tree(sources, candidates, *cores);
    std::vector<Placement> anyPlacement;
    for (const QString& file : recipe.top.text.empty() ? constraintFiles() : QStringList())
        std::ranges::copy(placementsIn(file), std::back_inserter(anyPlacement));
    findings.tops =
        tree.tops([&](const std::vector<std::string>& ports) { return portsAmong(anyPlacement, ports).size(); });

    if (recipe.top.text.empty() && project)
        recipe.top = project->top;
    if (recipe.top.text.empty() && findings.tops.empty())
        throw Error({findings.folder.toStdString()}, files.withSuffix({"vhd", "vhdl"}).isEmpty()
                                                         ? "has no Verilog module with ports"
                                                         : "has only VHDL, which Verilator cannot read");
    if (recipe.top.text.empty())
        recipe.top.text = findings.tops.front();
    findings.top = recipe.top.text;
    const SourceFile::Module* top = tree.find(findings.top);
    if (!top)
        throw Error(recipe.top.where,
                    "the top module " + whyForeign(findings.top.c_str(), files.all(), files)
                                            .value_or("'" + findings.top + "' is in no Verilog file"));
    if (needed.isEmpty())
        needed = tree.filesFor(findings.top, findings.problems);
    readConstraints(top->ports);
}

void Survey::readProject(const QString& path, Findings& findings) {
    QStringList beside = files.folder().entryList({"*.xpr", "*.xise"}, QDir::Files);
    if (isProjectFile(path))
        beside = QStringList{QFileInfo(path).fileName()};
    if (beside.size() != 1)
        return;
    project = readVendorProject(files.folder().filePath(beside[0]), files, findings.problems);
    // Where the sources lie beside the project's folder, so do its pictures.
    const QString parent = QFileInfo(files.folder().path()).path();
    const auto liesBeside = [&](const QString& it) {
        return it.startsWith(parent + '/') && !it.startsWith(files.folder().path() + '/');
    };
    if (std::ranges::any_of(project->sources, liesBeside))
        files.widenTo(parent);
}

QStringList Survey::constraintFiles() const {
    if (!design.recipe.pins.empty())
        return {};
    if (design.recipe.constraints)
        return {design.locate(*design.recipe.constraints, files)};
    return project ? project->constraints : files.withSuffix({"xdc", "ucf"});
}

std::vector<Placement> Survey::placementsIn(const QString& path) {
    return parseConstraints(files.read(path), path);
}

// The file that places most of the ports, then any that place only others.
void Survey::readConstraints(const std::vector<std::string>& ports) {
    std::vector<std::vector<Placement>> all;
    for (const QString& path : constraintFiles())
        all.push_back(placementsIn(path));
    std::ranges::stable_sort(all, std::greater(), [&](const auto& file) { return portsAmong(file, ports).size(); });
    for (const std::vector<Placement>& file : all)
        if (project || placements.empty() ||
            (!portsAmong(file, ports).isEmpty() && !portsAmong(file, ports).intersects(portsAmong(placements, ports))))
            placements.insert(placements.end(), file.begin(), file.end());
}

} // namespace swordsim
