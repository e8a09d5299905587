#include "core/benches/BenchProject.h"

#include "core/base/PlainName.h"
#include "core/base/Translated.h"
#include "core/project/ModuleTree.h"

#include <QRegularExpression>

namespace swordsim {
namespace {

/// The vendor's tools leave benches of their own beside their cores and in their working folders.
bool isVendorOutput(const QString& relativePath) {
    static const QRegularExpression output(
        R"(\.(sim|gen|runs|cache|ip_user_files)/|(^|/)(isim|netgen|ipcore_dir|example_design)/|\.srcs/\w+/(ip|bd)/)",
        QRegularExpression::CaseInsensitiveOption);
    return relativePath.contains(output);
}

/// A bench has no ports. Some students give it outputs all the same, and then its name tells.
bool looksLikeBench(const SourceFile& file, const SourceFile::Module& module) {
    static const QRegularExpression benchName("^tb(_|$)|_tb$|testbench", QRegularExpression::CaseInsensitiveOption);
    if (module.isShell || module.name == "glbl")
        return false;
    return module.ports.empty() ||
           (QString::fromStdString(module.name).contains(benchName) && file.text.find("initial") != std::string::npos);
}

} // namespace

BenchProject::BenchProject(const QString& path)
    : survey(path, {}, findings, Reach::NamedFiles, Purpose::Simulation), candidates_(candidates()) {
    listModules();
}

QStringList BenchProject::candidates() {
    const QStringList inFolder = survey.files.withSuffix(verilogSuffixes);
    QStringList paths;
    if (!survey.project) {
        for (const Quoted& source : survey.design.recipe.sources)
            paths.append(survey.design.locate(source, survey.files));
        paths += inFolder;
    } else {
        paths = survey.project->simulation.sources;
        // A bench that was written outside the vendor's tools is not in their list yet.
        for (const QString& path : inFolder) {
            if (paths.contains(path) || isVendorOutput(survey.files.folder().relativeFilePath(path)) ||
                QFileInfo(path).size() > ProjectFiles::largestSource)
                continue;
            const SourceFile& file = survey.sources[path];
            const auto isBench = [&](const SourceFile::Module& module) { return looksLikeBench(file, module); };
            if (std::ranges::any_of(file.modules, isBench))
                paths.append(path);
        }
    }
    paths.removeDuplicates();
    return paths;
}

void BenchProject::listModules() {
    std::set<std::string> instantiated;
    for (const QString& path : candidates_)
        for (const SourceFile::Module& module : survey.sources[path].modules)
            instantiated.insert(module.instantiates.begin(), module.instantiates.end());

    std::set<std::string> listed;
    for (const QString& path : candidates_) {
        if (isVendorOutput(survey.files.folder().relativeFilePath(path)))
            continue;
        const SourceFile& file = survey.sources[path];
        for (const SourceFile::Module& module : file.modules) {
            if (module.isShell || !listed.insert(module.name).second)
                continue;
            if (looksLikeBench(file, module) && !instantiated.contains(module.name))
                benches_.push_back({module.name, path});
            else if (!module.ports.empty())
                modules_.push_back({module.name, path});
        }
    }
    const std::string chosen = survey.project ? survey.project->simulation.top.text : "";
    std::ranges::sort(benches_, {}, [&](const ModuleEntry& it) {
        return std::tuple(it.file != survey.opened.opened, it.name != chosen, it.name);
    });
    std::ranges::sort(modules_, {}, &ModuleEntry::name);
}

bool BenchProject::hasPins() const {
    const Recipe& recipe = survey.design.recipe;
    const QStringList constraints =
        survey.project ? survey.project->constraints : survey.files.withSuffix({"xdc", "ucf"});
    return !recipe.pins.empty() || recipe.constraints || !constraints.isEmpty();
}

ModuleEntry BenchProject::choose(const std::string& name) {
    const Location folder{survey.files.folder().path().toStdString()};
    if (name.empty() && benches_.empty())
        throw Error(folder,
                    translated("has no test bench. A test bench is a module without ports that no other module uses"));
    const auto bench = name.empty() ? benches_.begin() : std::ranges::find(benches_, name, &ModuleEntry::name);
    const auto module = std::ranges::find(modules_, name, &ModuleEntry::name);
    if (bench == benches_.end() && module == modules_.end())
        throw Error(folder, translated("has no test bench '%1'", name));
    ModuleEntry top = bench != benches_.end() ? *bench : *module;
    // The name goes on the simulators' command lines.
    if (!isPlainName(QString::fromStdString(top.name)))
        throw Error({top.file.toStdString()},
                    translated("a test bench's name may have only letters, digits and underscores"));

    survey.design.recipe.top = {top.name, {top.file.toStdString()}};
    survey.needed = ModuleTree(survey.sources, candidates_, *survey.cores).filesFor(top.name, findings.problems);
    survey.cores->useTimedClocks();
    return top;
}

} // namespace swordsim
