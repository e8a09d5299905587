#include "core/project/ModuleTree.h"

#include "core/project/ModuleTreeSources.h"

namespace swordsim {

ModuleTree::ModuleTree(SourceFiles& sources, const QStringList& paths, CoreSupplier& cores)
    : sources_(sources), cores_(cores) {
    for (const QString& path : completeSources(paths, sources, cores, brokenDesigns_)) {
        const SourceFile& file = sources[path];
        for (const SourceFile::Module& module : file.modules)
            modules_[module.name].push_back({&file, &module});
        for (const std::string& name : file.defines)
            definers_.emplace(name, &file);
    }
    for (auto& entry : modules_)
        std::stable_partition(entry.second.begin(), entry.second.end(),
                              [](const Definition& it) { return !it.module->isShell; });
}

const SourceFile::Module* ModuleTree::find(const std::string& name) const {
    if (const auto broken = brokenDesigns_.find(name); broken != brokenDesigns_.end())
        throw Error(broken->second);
    return definitionOf(name);
}

const SourceFile::Module* ModuleTree::definitionOf(const std::string& name) const {
    return modules_.contains(name) ? modules_.at(name).front().module : nullptr;
}

void ModuleTree::collect(const std::string& name, std::set<std::string>& below) const {
    if (const SourceFile::Module* module = definitionOf(name); below.insert(name).second && module)
        for (const std::string& child : module->instantiates)
            collect(child, below);
}

std::vector<std::string>
ModuleTree::tops(const std::function<qsizetype(const std::vector<std::string>&)>& countPlaced) const {
    std::set<std::string> used;
    for (const auto& [name, definitions] : modules_)
        if (const SourceFile::Module& module = *definitions.front().module; !module.ports.empty())
            used.insert(module.instantiates.begin(), module.instantiates.end());

    std::multimap<std::tuple<qsizetype, bool, std::size_t>, std::string, std::greater<>> ranked;
    for (const auto& [name, definitions] : modules_) {
        const SourceFile::Module& module = *definitions.front().module;
        if (used.contains(name) || module.ports.empty() || (module.isShell && modules_.size() > 1))
            continue;
        std::set<std::string> below;
        collect(name, below);
        ranked.emplace(std::tuple(countPlaced(module.ports), !looksIncidental(name.c_str()), below.size()), name);
    }
    std::vector<std::string> names;
    for (const auto& entry : ranked)
        names.push_back(entry.second);
    return names;
}

QStringList ModuleTree::filesFor(const std::string& top, Problems& repairs) {
    addModule(top, {}, repairs);
    return order_;
}

void ModuleTree::addModule(const std::string& name, const QString& user, Problems& repairs) {
    if (!find(name) || !addedModules_.insert(name).second || cores_.describes(name))
        return;
    // A module in its user's own file comes first, then one that is no copy, then the nearest.
    const auto fitness = [&](const Definition& it) {
        const QString& path = it.file->path;
        const qsizetype shared = std::ranges::mismatch(path, user).in1 - path.begin();
        const qsizetype sharedFolder = path.left(shared).lastIndexOf('/');
        return std::tuple(!it.module->isShell, path == user,
                          !user.isEmpty() && !looksIncidental(path.mid(sharedFolder)), sharedFolder);
    };
    const Definition& chosen = *std::ranges::max_element(modules_[name], {}, fitness);
    for (const Definition& other : modules_[name])
        if (!other.module->isShell && other.file->text != chosen.file->text)
            repairs.push_back({Problem::Severity::Repair,
                               {other.file->path.toStdString()},
                               "the module '" + name + "' is defined twice; the one in " +
                                   chosen.file->path.toStdString() + " is used"});
    addFile(*chosen.file);
    for (const std::string& child : chosen.module->instantiates)
        addModule(child, chosen.file->path, repairs);
}

void ModuleTree::addIncluded(const SourceFile& file, std::set<const SourceFile*>& included) {
    if (included.insert(&file).second)
        for (const auto& entry : file.includes)
            if (!entry.second.isEmpty())
                addIncluded(sources_[entry.second], included);
}

void ModuleTree::addFile(const SourceFile& file) {
    if (!addedFiles_.insert(&file).second)
        return;
    std::set<const SourceFile*> included;
    addIncluded(file, included);
    for (const SourceFile* part : included)
        for (const std::string& name : part->mentions)
            if (definers_.contains(name) &&
                std::ranges::none_of(included, [&](const SourceFile* it) { return it->defines.contains(name); }))
                addFile(*definers_[name]);
    order_.append(file.path);
}

} // namespace swordsim
