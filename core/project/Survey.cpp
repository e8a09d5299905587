#include "core/project/Survey.h"

#include "core/base/Translated.h"
#include "core/files/Paths.h"
#include "core/memory/MemoryFile.h"
#include "core/project/ModuleTree.h"
#include "core/xilinx/ForeignSources.h"

namespace swordsim {
namespace {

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

Survey::Survey(const QString& path, const Choices& given, Findings& findings, Reach reach, Purpose purpose)
    : purpose(purpose), opened(path, reach), files(opened.listFiles()), design(DesignFile::readIn(files, given)),
      choices(given), parameters(given.parameters) {
    Recipe& recipe = design.recipe;
    findings.folder = opened.folder;
    findings.name = opened.name.toStdString();
    warnOfLinks(findings.problems);
    choices.memories.insert(recipe.memories.begin(), recipe.memories.end());
    parameters.insert(recipe.parameters.begin(), recipe.parameters.end());
    if (opened.kind == DesignPath::Kind::VendorProject || recipe.sources.empty())
        readProject(findings);
    cores.emplace(files, project ? &*project : nullptr, choices, findings);
    if (purpose == Purpose::Simulation)
        return;

    for (const Quoted& source : project ? std::vector<Quoted>() : recipe.sources)
        needed.append(design.locate(source, files));
    // A memory file is listed only so that $readmem may read it wherever it lies.
    needed.removeIf(isMemoryFile);
    ModuleTree tree(sources, candidateSources(), *cores);
    findings.tops = rankTops(tree);

    if (recipe.top.text.empty() && project)
        recipe.top = project->top;
    if (recipe.top.text.empty() && findings.tops.empty())
        failForLackOfTop();
    if (recipe.top.text.empty())
        recipe.top.text = findings.tops.front();
    findings.top = recipe.top.text;
    const SourceFile::Module* top = tree.find(findings.top);
    if (!top) {
        const std::optional<std::string> why = whyForeign(findings.top.c_str(), files.all(), files);
        throw Error(recipe.top.where, why ? translated("the top module %1", *why)
                                          : translated("the top module '%1' is in no Verilog file", findings.top));
    }
    if (needed.isEmpty())
        needed = tree.filesFor(findings.top, findings.problems);
    if (project && findings.top == project->top.text)
        takeGenerics(findings.problems);
    readConstraints(top->ports);
}

void Survey::warnOfLinks(Problems& problems) const {
    for (const QString& link : files.linksToOutside())
        if (isDesignFile(link) || isFolder(link))
            problems.push_back(
                {Problem::Severity::Warning,
                 {link.toStdString()},
                 translated(
                     "this link leads out of the design's folder, and is not followed; copy the files into the folder"),
                 "LINK"});
}

QStringList Survey::candidateSources() {
    QStringList candidates = project ? project->sources : needed;
    if (!project && needed.isEmpty())
        candidates = files.withSuffix(verilogSuffixes);
    if (candidates.removeOne(opened.opened))
        candidates.prepend(opened.opened);
    return candidates;
}

std::vector<std::string> Survey::rankTops(const ModuleTree& tree) {
    std::vector<Placement> anyPlacement;
    for (const QString& file : design.recipe.top.text.empty() ? constraintFiles() : QStringList())
        std::ranges::copy(placementsIn(file), std::back_inserter(anyPlacement));
    std::vector<std::string> tops =
        tree.tops([&](const std::vector<std::string>& ports) { return portsAmong(anyPlacement, ports).size(); });
    if (opened.kind != DesignPath::Kind::Source)
        return tops;

    // A top in the opened file comes first, and then one that uses the file.
    const std::vector<SourceFile::Module>& own = sources[opened.opened].modules;
    std::stable_partition(tops.begin(), tops.end(), [&](const std::string& top) {
        const std::set<std::string> used = tree.modulesIn(top);
        return std::ranges::any_of(own, [&](const SourceFile::Module& it) { return used.contains(it.name); });
    });
    std::stable_partition(tops.begin(), tops.end(), [&](const std::string& top) {
        return std::ranges::count(own, top, &SourceFile::Module::name) > 0;
    });
    return tops;
}

void Survey::failForLackOfTop() const {
    const Location where{opened.opened.toStdString()};
    if (!files.withSuffix({"vhd", "vhdl"}).isEmpty())
        throw Error(where, translated("has only VHDL, which Verilator cannot read"));
    if (const QStringList packed = files.withSuffix({"zip", "rar", "7z"}); !packed.isEmpty())
        throw Error(where, translated("has no Verilog module with ports; if the design is in %1, unpack that first",
                                      files.folder().relativeFilePath(packed[0])));
    throw Error(where, translated("has no Verilog module with ports"));
}

// The vendor's tools pass over a generic that the top lacks.
void Survey::takeGenerics(Problems& problems) {
    for (const auto& generic : project->generics) {
        const std::string& name = generic.first;
        const Quoted& value = generic.second;
        if (parameters.contains(name))
            continue;
        if (declaresParameter(design.recipe.top.text, name))
            withLocation(value.where, [&] { setParameter(parameters, name, value.text); });
        else
            problems.push_back({Problem::Severity::Warning, value.where,
                                translated("the project sets the generic '%1', but the top module has no such "
                                           "parameter. Take it out of the project's settings, or declare it",
                                           name),
                                "GENERIC"});
    }
}

/// It goes by the names in the module's text and in the files that its file includes.
bool Survey::declaresParameter(const std::string& module, const std::string& name) {
    for (const QString& path : std::as_const(needed)) {
        const SourceFile& file = sources[path];
        const verilog::Code code(file.text);
        for (const verilog::Module& found : verilog::scanModules(code)) {
            if (found.name != module)
                continue;
            for (std::size_t index = found.extent.begin; index < found.extent.end; ++index)
                if (code.is(index, name) && code.is(index + 1, "="))
                    return true;
            return std::ranges::any_of(file.includes, [&](const auto& included) {
                return !included.second.isEmpty() && sources[included.second].mentions.contains(name);
            });
        }
    }
    return false;
}

/// The sources of several projects make no design together. One project is only worth a word if the build fails.
void Survey::pointToProjects(Problems& problems) const {
    constexpr qsizetype mostNamed = 6;
    QStringList projects;
    for (const QString& path : files.withSuffix({"xpr", "xise"}))
        if (const QString name = files.folder().relativeFilePath(path);
            !looksIncidental(name) && !name.contains("ipcore_dir/"))
            projects.append(name);
    const bool isChosen = opened.kind == DesignPath::Kind::Source || !design.recipe.top.text.empty();
    if (projects.isEmpty() || isChosen)
        return;
    projects.sort();
    const QString names = projects.mid(0, mostNamed).join(", ") + (projects.size() > mostNamed ? ", ..." : "");
    problems.push_back({projects.size() > 1 ? Problem::Severity::Warning : Problem::Severity::Hint,
                        {},
                        translated("all Verilog files of the folder were searched for the top. To use only the files "
                                   "and settings of one project, open its file: %1",
                                   names),
                        projectsCode});
}

void Survey::readProject(Findings& findings) {
    QStringList beside = files.withSuffix({"xpr", "xise"});
    beside.removeIf([this](const QString& path) { return QFileInfo(path).path() != opened.folder; });
    if (opened.kind == DesignPath::Kind::VendorProject)
        beside = QStringList{opened.opened};
    if (beside.size() != 1)
        return pointToProjects(findings.problems);
    Problems problems;
    project = readVendorProject(beside[0], files, problems);
    // Whoever opens a source that the project beside it does not list means that source.
    const bool isOneSource = opened.kind == DesignPath::Kind::Source && purpose == Purpose::Board;
    if (isOneSource && !(project->sources + project->simulation.sources).contains(opened.opened))
        project.reset();
    else
        findings.problems.insert(findings.problems.end(), problems.begin(), problems.end());
}

QStringList Survey::constraintFiles() {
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
